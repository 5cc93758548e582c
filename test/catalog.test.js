// The catalog of seeds: digests of whole games, so that no tuning can change a frame unnoticed.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { start } from "../src/apps/library/index.js";
import { CONTENT } from "../src/games/rogue/content/index.js";
import { buildLevel } from "../src/games/rogue/rules/levels/build.js";
import { seeds } from "./support/drawing.js";
import { botPlayer, playOut } from "./support/players.js";
import { randomGame } from "./support/random-games.js";

const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

// In classic doom and small, a seed keeps its rolls and its outcome for good. These two never change.
test("small", () => {
  const games = [...seeds(200), "cave", "döner 🗝"].map((seed) => {
    const run = start("small", { seed });
    const beats = [];
    while (run.frame.status === "playing") {
      const { hero, enemy } = run.send("next").view;
      beats.push([hero.hp, hero.attack, enemy?.name, enemy?.hp]);
    }
    return [run.frame.view.rooms, beats, run.frame.score];
  });
  expect(digest(games)).toBe("f0c3c0fcf5ebf90f");
});

test("doom", () => {
  const games = [...seeds(200), "cave", "döner 🗝"].map((seed) => {
    const run = start("doom", { seed });
    playOut(run, ({ turn }) => `MOVE ${"NEESSWWN"[turn % 8]}`, 100);
    const { turn, view } = run.send("QUIT");
    const [bot] = view.reveal.paths.hunters;
    return [turn, view.reveal.origin.x, view.reveal.origin.y, bot.x, bot.y, bot.steps];
  });
  expect(digest(games)).toBe("941054411c1ff3f3");
});

// Prose may be reworded, and fields added, on purpose. No new option may change these by accident.
test.each([
  ["doom", {}, "explorer", "47f9da2bf2e17067"],
  ["doom", { replies: "course" }, "random", "e8ad6bf45b774ce2"],
  [
    "doom",
    { map: "win 1\n#########\n#.G.#B..#\n#...#.#.#\n#E......#" },
    "explorer",
    "de83c3154d3d3621",
  ],
  ["small", {}, "random", "1c9509c4b4858386"],
])("every byte of the classic frames: %s %j, played by %s", (game, options, bot, expected) => {
  const games = seeds(40).map((seed) => {
    const run = start(game, { seed, ...options });
    const choose = botPlayer(game, bot, seed);
    const frames = [run.frame, run.send("xyzzy")];
    while (run.frame.status === "playing" && frames.length < 300) {
      frames.push(run.send(choose(run.frame)));
    }
    return [...frames, run.send("quit")];
  });
  expect(digest(games)).toBe(expected);
});

function digestOfGames(games) {
  const hash = createHash("sha256");
  for (const { run, choose, limit } of games) {
    hash.update(JSON.stringify(run.frame));
    for (let sent = 0; run.frame.status === "playing" && sent < limit; sent++) {
      hash.update(JSON.stringify(run.send(choose(run.frame))));
    }
    hash.update(JSON.stringify(run.send("quit")));
  }
  return hash.digest("hex").slice(0, 16);
}

// These change when rules or bots are retuned on purpose, and `npm run catalog` then writes them. If
// a released seed's frames change for the same commands, raise the game's rulesVersion too.
test.each([
  ["rogue", {}, "diver:8", 4],
  ["rogue", { depth: 12 }, "diver:14", 6],
  ["rogue", {}, "runner:20", 4],
  ["rogue", {}, "stair-dancer:5", 1],
  ["rogue", {}, "farmer:2", 1],
  ["rogue", {}, "brawler:8", 2],
  ["rogue", { depth: 5 }, "random", 4],
  ["doom", { mapName: "random", hunter: "tracker" }, "explorer", 15],
  ["doom", { mapName: "random", hunter: "looter", lantern: true }, "explorer", 15],
  ["doom", { mapName: "random", hunters: 3 }, "explorer", 15],
  ["small", { rules: "extended" }, "tactician", 30],
  ["small", { rules: "extended", floors: 6 }, "random", 30],
])("every byte of today's frames: %s %j, played by %s", (game, options, bot, count) => {
  const games = seeds(count).map((seed) => ({
    run: start(game, { seed, ...options }),
    choose: botPlayer(game, bot, seed),
    limit: 4000,
  }));
  expect(digestOfGames(games)).toMatchSnapshot();
});

test("every byte of the roguelike's frames, with traits and items in any combination", () => {
  const games = seeds(30).map((number) => ({ ...randomGame(number), limit: 300 }));
  expect(digestOfGames(games)).toMatchSnapshot();
});

test("every tile, creature and item of the roguelike's levels", () => {
  const levels = seeds(300).map((seed) => buildLevel(String(seed), CONTENT, 1 + (seed % 30)));
  expect(digest(levels)).toMatchSnapshot();
});
