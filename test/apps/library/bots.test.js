import { expect, test } from "vitest";
import { createBot, playBot } from "../../../src/apps/library/bots.js";
import { BarrowError, start } from "../../../src/apps/library/index.js";
import { freeze } from "../../../src/engine/freeze.js";
import { sim } from "../../support/command.js";
import { seeds } from "../../support/drawing.js";
import { throughJson } from "../../support/json.js";
import { playOut } from "../../support/players.js";

function play(run, choose, limit) {
  playOut(run, choose, limit);
  return run.frame;
}

test.each([
  ["rogue", "diver:1", {}, ["--bot", "diver:1"]],
  ["doom", "random", {}, ["--bot", "random"]],
  ["small", undefined, { rules: "extended" }, ["--rules", "extended"]],
])("%s's bot %s plays the game that sim does", (game, name, options, flags) => {
  const [result] = sim([game, "--seed", "5", "--games", "1", "--jobs", "1", ...flags]).results;
  const last = playBot(start(game, { seed: 5, ...options }), name);
  expect([last.turn, last.score]).toEqual([result.turns, result.meanScore]);
  const bot = createBot(game, result.bot, 5);
  expect(play(start(game, { seed: 5, ...options }), bot.choose)).toEqual(last);
});

test("a bot chooses the same from frames that were parsed from JSON", () => {
  const [live, other] = [createBot("rogue", "diver"), createBot("rogue", "diver")];
  const choose = (frame) => {
    const command = live.choose(frame);
    expect(other.choose(freeze(throughJson(frame)))).toBe(command);
    return command;
  };
  play(start("rogue", { seed: 9 }), choose, 60);
});

test("the explorer wins by turns with another, and so misses half of the frames", () => {
  for (const seed of [3, 12]) {
    const bots = [createBot("doom", "explorer"), createBot("doom", "explorer")];
    const choose = (frame) => bots[Math.floor(frame.turn / 20) % 2].choose(frame);
    expect(play(start("doom", { seed, mapName: "random" }), choose, 3000).status).toBe("won");
  }
});

test("one bot plays out the same position alike, time after time", () => {
  for (const seed of seeds(2)) {
    const run = start("rogue", { seed });
    play(run, createBot("rogue", "random").choose, 30);
    const { choose } = createBot("rogue", "diver:1");
    const last = play(run.clone(), choose);
    expect(last.status).toBe("won");
    expect(play(run.clone(), choose)).toEqual(last);
    expect(choose(last)).toBe("quit");
  }
});

test.each([
  [() => createBot("rouge", "diver"), 'Did you mean "rogue"'],
  [() => createBot("rogue", "divr"), 'Did you mean "diver"'],
  [() => createBot("rogue"), "name is text"],
  [() => createBot("rogue", "diver", { seed: 1 }), "the seed must be"],
  [() => createBot("rogue", "diver").choose(start("doom").frame), 'of the game "rogue"'],
  [() => createBot("doom", "explorer").choose(start("doom")), "takes a frame"],
  [() => playBot("rogue"), "takes a run"],
])("bad call %# is refused", (attempt, message) => {
  expect(attempt).toThrow(BarrowError);
  expect(attempt).toThrow(message);
});
