import { start } from "../../src/apps/library/index.js";

const NO_LUCK = { enemySpread: 0, specialChance: 0, mimicChance: 0 };
const RESPITES = ["chest", "merchant", "shrine", "fountain", "camp", "fork"];

const only = (kinds, wanted) => Object.fromEntries(kinds.map((kind) => [kind, +(kind === wanted)]));

/** A game of the extended rules in which no blow varies and no special comes unasked. */
export function extendedGame({ hero, extended, seed = 1, floors = 2, ...more } = {}) {
  const content = { hero: { spread: 0, ...hero }, extended: { ...NO_LUCK, ...extended }, ...more };
  return start("small", { seed, rules: "extended", floors, content: JSON.stringify(content) });
}

/** At the start of a fight with an enemy of 100 hp and 20 damage, which has announced its special. */
export function fightWith(special, { hero, enemy, extended } = {}) {
  const boss = { hp: 100, damage: 20, gold: 7, specials: special ? [special] : [], ...enemy };
  const run = extendedGame({
    floors: 1,
    hero,
    boss,
    extended: { rooms: 0, specialChance: 100, ...extended },
  });
  run.send("next");
  return run;
}

/** In a room of this kind, having crawled through a trap to it: with 92 hp, and 50 gold. */
export function inRespite(kind, { extended, seed } = {}) {
  const rooms = {
    rooms: 4,
    dangers: only(["enemy", "lair", "trap"], "trap"),
    respites: { ...only(RESPITES, kind), ...(kind === "fork" && { fork: 1_000_000, camp: 1 }) },
  };
  const run = extendedGame({ seed, extended: { ...rooms, hero: { gold: 50 }, ...extended } });
  play(run, "left", "crawl", "left");
  return run;
}

/** Gives the view after the last command. Each must be one that can be made. */
export function play(run, ...commands) {
  for (const command of commands) {
    if (!run.frame.commands.includes(command)) {
      throw new Error(`${command} is not among ${run.frame.commands.join(", ")}`);
    }
    run.send(command);
  }
  return run.frame.view;
}
