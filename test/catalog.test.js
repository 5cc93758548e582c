// In classic doom and small, a seed keeps its rolls and its outcome for good. These never change.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { start } from "../src/index.js";
import { seeds } from "./support/drawing.js";
import { playOut } from "./support/players.js";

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
