// In classic doom and small, a seed keeps its rolls and its outcome for good. These never change.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { start } from "../src/index.js";
import { seeds } from "./support/drawing.js";
import { botPlayer, playOut } from "./support/players.js";

const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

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
