import { describe, expect, test } from "vitest";
import { BarrowError, start } from "../../../src/apps/library/index.js";
import { findBot } from "../../../src/kit/bots/index.js";
import { seeds } from "../../support/drawing.js";
import { botPlayer, playOut } from "../../support/players.js";

describe("findBot", () => {
  test.each([
    ["doom", undefined, "explorer"],
    ["doom", "random", "random"],
    ["rogue", undefined, "diver:8"],
    ["rogue", "diver:15", "diver:15"],
    ["rogue", "brawler", "brawler:8"],
    ["small", undefined, "random"],
  ])("in %s, %s is %s", (game, wanted, name) => {
    expect(findBot(game, wanted).name).toBe(name);
  });

  test.each([
    ["doom", "diver", "explorer"],
    ["doom", "explorer:3", "takes no number"],
    ["rogue", "constructor", "diver"],
    ["rogue", "diver:0", "as in diver:8"],
    ["rogue", "diver:", "as in diver:8"],
    ["rogue", "brawler:2.5", "as in brawler:8"],
  ])("in %s, %s is refused", (game, wanted, hint) => {
    expect(() => findBot(game, wanted)).toThrow(BarrowError);
    expect(() => findBot(game, wanted)).toThrow(hint);
  });
});

test.each([
  ["doom", "explorer"],
  ["doom", "random"],
  ["rogue", "diver:2"],
  ["rogue", "brawler:2"],
  ["rogue", "random"],
])("%s's %s plays a seed the same way every time", (game, name) => {
  const play = (seed) => playOut(start(game, { seed }), botPlayer(game, name, seed), 300);
  const first = play(1);
  expect(play(2)).not.toEqual(first);
  expect(play(1)).toEqual(first);
});

test.each(["doom", "rogue"])("%s's random bot never quits or leaves", (game) => {
  for (const seed of seeds(20)) {
    const run = start(game, { seed });
    playOut(run, botPlayer(game, "random", seed), 100);
    const types = run.frame.events.map((event) => event.type);
    expect(types).not.toContain("quit");
    expect(types).not.toContain("escape");
  }
});
