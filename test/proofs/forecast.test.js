// The forecast of a frame, against what the true state behind that frame goes on to do.

import { describe, expect, test } from "vitest";
import { forecast } from "../../src/apps/library/rogue.js";
import { clone } from "../../src/engine/codec.js";
import { DIRECTIONS, stepsApart } from "../../src/engine/grid.js";
import { DistanceMap } from "../../src/engine/paths.js";
import { chance, createStream, pick, roll } from "../../src/engine/random.js";
import { createRecipe, startRun } from "../../src/engine/run.js";
import { HEROES } from "../../src/games/rogue/content/heroes.js";
import { KINGS } from "../../src/games/rogue/content/kings.js";
import { GRID, isSafe, isWalkable } from "../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../src/games/rogue/index.js";
import { TRAITS } from "../../src/games/rogue/rules/creatures/traits.js";
import { HERO_POWERS } from "../../src/games/rogue/rules/heroes/powers.js";
import { GEAR_TRAITS } from "../../src/games/rogue/rules/items/powers.js";
import { OATH_IDS } from "../../src/games/rogue/rules/oaths.js";
import { RUNE_POWERS } from "../../src/games/rogue/rules/runes/powers.js";
import { CURSES } from "../../src/games/rogue/rules/treasure/curses.js";
import { dummy } from "../support/arena.js";
import { seeds } from "../support/drawing.js";
import { court, dummyKing } from "../support/kings.js";
import { botPlayer } from "../support/players.js";
import { FUZZ, randomGame } from "../support/random-games.js";

const TRAIT_NAMES = Object.keys(TRAITS);
const ELITE_TRAITS = TRAIT_NAMES.filter((name) => TRAITS[name].epithet);
const POWERS = Object.keys(GEAR_TRAITS);
const RUNES = Object.keys(RUNE_POWERS);
const GROUNDS = [...'.+"~_'];
const BACKINGS = [...'.#+"~:^='];
const LONGEST_FIGHT = 1000;

/** A copy of the true world, with only these creatures in it. */
function worldWith({ run, state }, creatures) {
  const copy = clone(state);
  const places = creatures.map(({ x, y }) => GRID.tileAt(x, y));
  copy.level.creatures = copy.level.creatures.filter(({ at }) => places.includes(at));
  copy.level.items = [];
  const { content } = run.setup;
  const repopulation = { ...content.repopulation, limit: 0 };
  const setup = { ...run.setup, content: { ...content, repopulation } };
  return { setup, state: copy, cache: rogue.createCache(copy) };
}

const woundsIn = (events) => events.filter((event) => event.target === "player");

function realDanger(game) {
  const events = rogue.step(worldWith(game, game.run.frame.view.creatures), { type: "wait" });
  return woundsIn(events).reduce((sum, { damage }) => sum + damage, 0);
}

function stepToward({ player, level, turn }, foe) {
  // A player may take any of the shortest ways.
  const ways = (turn + player.at) % 3 === 0 ? DIRECTIONS : DIRECTIONS.toReversed();
  const beside = (way) => GRID.neighbor(player.at, way);
  for (const isOpen of [isSafe, isWalkable]) {
    const walks = new DistanceMap(GRID, (tile) => isOpen(level.tiles, tile)).from(foe.at);
    const steps = (way) => walks.stepsTo(beside(way));
    const direction = ways.reduce((best, way) => (steps(way) < steps(best) ? way : best));
    if (Number.isFinite(steps(direction))) {
      return { type: "move", direction };
    }
  }
  return { type: "wait" };
}

function realFight(game, seen) {
  const world = worldWith(game, [seen]);
  const { state } = world;
  const [foe] = state.level.creatures;
  const { hp } = state.player;
  let lowest = hp;
  let turns = 0;
  while (state.status === "playing" && foe.hp > 0 && turns < LONGEST_FIGHT) {
    let events = rogue.step(world, stepToward(state, foe));
    events = events[0]?.type === "refused" ? rogue.step(world, { type: "wait" }) : events;
    lowest = Math.min(lowest, ...woundsIn(events).map(({ hpLeft }) => hpLeft));
    turns++;
  }
  const kills = state.status !== "playing";
  return {
    kills,
    result: { id: seen.id, wins: !kills && foe.hp === 0, turns, hpLost: hp - lowest },
  };
}

/** Gives the forecast and the truth, once it has checked that the one is no kinder than the other. */
function expectSafe(game, label) {
  const { view } = game.run.frame;
  const told = forecast(JSON.parse(JSON.stringify(game.run.frame)));
  const danger = realDanger(game);
  expect(told.danger, label).toBeGreaterThanOrEqual(danger);
  const foes = view.creatures.filter(({ hostile }) => hostile);
  const fights = foes.map((foe) => realFight(game, foe));
  const falseWins = told.foes.filter(({ wins }, index) => wins && fights[index].kills);
  expect(falseWins, label).toEqual([]);
  for (const [index, { hpLost, wins }] of told.foes.entries()) {
    if (wins && stepsApart(foes[index], view.player) === 1) {
      expect(hpLost, label).toBeGreaterThanOrEqual(fights[index].result.hpLost);
    }
  }
  return { told, real: { danger, foes: fights.map(({ result }) => result) } };
}

/** Face to face, each on some ground and with something behind them, in a fight that could go either way. */
function faceOff(
  number,
  traits,
  wearing,
  { ground, treasures = [], runes = [], phases, ...terms },
) {
  const random = createStream(String(number), "face-off");
  const [own, its, behindYou, behindIt] = ground ?? [
    ...[0, 1].map(() => pick(random, GROUNDS)),
    ...[0, 1].map(() => pick(random, BACKINGS)),
  ];
  const drawing = `
    ##########
    #........#
    #..${behindYou}@c${behindIt}..#
    #........#
    ##########`;
  const figures = { hp: roll(random, 5, 90), attack: roll(random, 6, 24), defense: 4 };
  const player = { hp: roll(random, 20, 100), baseDefense: 4 };
  const pack = [...(chance(random, 50) ? ["salve"] : []), ...treasures];
  const foe = phases ? dummyKing(phases, { ...figures, traits }) : dummy(traits, figures);
  const game = court(drawing, { c: foe }, { player, wearing, pack, runes, ...terms });
  const { level } = game.state;
  level.tiles[game.state.player.at] = own.charCodeAt(0);
  level.tiles[level.creatures[0].at] = its.charCodeAt(0);
  level.known.set(level.tiles);
  game.state.turn = roll(random, 0, 1);
  return game.restart();
}

/** With these there are rolls, or the creature runs for longer than a frame shows. */
function involvesChance(traits, wearing, game) {
  const partThem = wearing.includes("knockback") || traits.includes("shoving");
  const isHidden = /["+]/.test(game.view.map[2]);
  return (
    ["summoning", "timid", "thieving"].some((trait) => traits.includes(trait)) ||
    (partThem &&
      (traits.length > 1 || ["erratic", "regenerating"].includes(traits[0]) || isHidden)) ||
    game.state.level.tiles[game.state.player.at] === '"'.charCodeAt(0)
  );
}

function expectTrue(number, traits, wearing, setting = {}) {
  const game = faceOff(number, traits, wearing, setting);
  const label = `fight ${number}: ${traits} against ${wearing} on ${game.view.map[2].slice(3, 7)}`;
  const { told, real } = expectSafe(game, label);
  if (!involvesChance(traits, wearing, game)) {
    const { hp } = game.player;
    expect(Math.min(hp, told.danger), label).toBe(Math.min(hp, real.danger));
    expect(told.foes, label).toEqual(real.foes);
  }
  // In the thick of it, there are intents, wounds and hidden timers.
  for (let turn = 0; turn < 4 && game.play("move e").frame.status === "playing"; turn++) {
    expectSafe(game, `${label}, after ${turn + 1} turns`);
  }
}

describe("a fight goes as forecast, and exactly so where there is no chance", () => {
  test.each(TRAIT_NAMES)("%s, against each power", (trait) => {
    for (const [index, wearing] of [[], ...POWERS.map((power) => [power])].entries()) {
      for (const round of seeds(FUZZ)) {
        expectTrue(`${trait} ${index} ${round}`, [trait], wearing);
      }
    }
  });

  test.each(ELITE_TRAITS)("an elite that is %s, of every kind", (gained) => {
    for (const own of TRAIT_NAMES.filter((trait) => trait !== gained)) {
      for (const round of seeds(FUZZ)) {
        const random = createStream(`${gained} ${own} ${round}`, "elite");
        const more = chance(random, 30) ? [pick(random, ELITE_TRAITS)] : [];
        const traits = [...new Set([own, gained, ...more])];
        expectTrue(`${traits} ${round}`, traits, [pick(random, POWERS)]);
      }
    }
  });

  test.each(Object.keys(CURSES))("under the curse %s and one more, against each trait", (curse) => {
    for (const trait of TRAIT_NAMES) {
      for (const round of seeds(FUZZ)) {
        const random = createStream(`${curse} ${trait} ${round}`, "curse");
        const treasures = [...new Set([curse, pick(random, Object.keys(CURSES))])];
        expectTrue(`${treasures} ${round}`, [trait], [pick(random, POWERS)], { treasures });
      }
    }
  });

  test.each(Object.keys(HERO_POWERS))("as a hero who is %s, under each oath", (hero) => {
    for (const oath of OATH_IDS) {
      for (const round of seeds(2 * FUZZ)) {
        const random = createStream(`${hero} ${oath} ${round}`, "hero");
        const setting = { hero, oath, treasures: [pick(random, Object.keys(CURSES))] };
        const name = `${hero} ${oath} ${setting.treasures} ${round}`;
        expectTrue(name, [pick(random, TRAIT_NAMES)], [pick(random, POWERS)], setting);
      }
    }
  });

  test.each(RUNES)("with the rune %s and two more, against traits", (rune) => {
    for (const round of seeds(12 * FUZZ)) {
      const random = createStream(`${rune} ${round}`, "rune");
      const runes = [...new Set([rune, pick(random, RUNES), pick(random, RUNES)])];
      const traits = [pick(random, TRAIT_NAMES)];
      expectTrue(`${runes} ${round}`, traits, [pick(random, POWERS)], { runes });
    }
  });

  test.each(Object.values(KINGS))("against $name, with runes and a curse", (king) => {
    for (const round of seeds(20 * FUZZ)) {
      const random = createStream(`${king.name} ${round}`, "king");
      const runes = [...new Set([pick(random, RUNES), pick(random, RUNES)])];
      const treasures = [pick(random, Object.keys(CURSES))];
      const name = `${king.name} ${runes} ${treasures} ${round}`;
      const setting = { runes, treasures, phases: king.phases };
      expectTrue(name, king.traits, [pick(random, POWERS)], setting);
    }
  });

  test.each(GROUNDS)("on the ground %s, with each terrain behind", (ground) => {
    for (const behind of BACKINGS) {
      expectTrue(behind, ["shoving"], [], { ground: [ground, ".", behind, "."] });
      expectTrue(behind, [], ["knockback"], { ground: [".", ground, ".", behind] });
    }
  });
});

describe("in whole games, no position is worse than its forecast", () => {
  function checkAlong(game, choose, limit, name) {
    for (let sent = 0; sent < limit && game.run.frame.status === "playing"; sent++) {
      expectSafe(game, `${name}, command ${sent}`);
      game.run.send(choose(game.run.frame));
    }
  }

  test.each(seeds(4 * FUZZ))("a bot's game %i", (seed) => {
    const depth = [2, 7, 12, 25][seed % 4];
    const setup = { ...createRecipe(rogue, { depth }), seed: String(seed) };
    const state = rogue.createState(setup);
    const game = { run: startRun(rogue, setup, state), state };
    const bot = botPlayer("rogue", `${seed % 3 ? "diver" : "brawler"}:${depth + 3}`, seed);
    checkAlong(game, bot, 400, `seed ${seed}`);
    expect(state.creaturesSeen).toBeGreaterThan(0);
  });

  test.each(seeds(6 * FUZZ))("game %i, played at random with any traits", (number) => {
    const game = randomGame(number);
    checkAlong(game, game.choose, 60, `game ${number}`);
  });

  test.each(Object.keys(HEROES))("the %s's, played at random under every oath", (hero) => {
    for (const number of seeds(FUZZ)) {
      const game = randomGame(number, { hero, oaths: OATH_IDS.length });
      checkAlong(game, game.choose, 40, `game ${number}`);
    }
  });
});
