import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { dailySeed } from "../../../../src/games/rogue/options.js";
import { dailyResult } from "../../../../src/games/rogue/play/daily.js";
import { arena, dummy } from "../../../support/arena.js";
import { barrow } from "../../../support/command.js";

const seed = "daily-2031-03-04";

const resultOf = (run) => dailyResult(run.frame, run.setup);

test("the day is that of UTC", () => {
  expect(dailySeed(new Date("2031-03-03T19:00:00-05:00"))).toBe(seed);
  expect(dailySeed(new Date("2031-03-05T08:59:59+09:00"))).toBe(seed);
});

test.each([
  [["west", "up"], "Escaped with a score of 1,200.", "2 turns"],
  [["wait", "wait"], "Killed by a dummy, and lost 1,200 experience.", "2 turns"],
  [["wait", "quit"], "Gave up.", "1 turn"],
])("the result after %s", (commands, fate, turns) => {
  const game = arena("#<@.c#", { c: dummy() }, { seed, player: { hp: 5, xp: 1200 } });
  expect(resultOf(game.play(...commands).run)).toEqual([
    "The Barrow, daily dungeon 2031-03-04",
    fate,
    `Reached depth 1, in a game of ${turns}.`,
  ]);
});

test.each([
  [["west", "up"], "Escaped with a score of 57, 50 of it in treasure."],
  [["wait", "wait"], "Killed by a dummy, and lost 7 experience and treasure worth 50."],
])("treasure and runes are in the result after %s", (commands, fate) => {
  const changes = { seed, player: { hp: 5, xp: 7 }, pack: ["vigil"], runes: ["hook", "pin"] };
  const result = resultOf(arena("#<@.c#", { c: dummy() }, changes).play(...commands).run);
  expect([result[1], result[3]]).toEqual([fate, "Runes: hook and pin."]);
});

test.each([{ seed: "7" }, { seed, depth: 5 }, { seed, content: "player: { hp: 999 }" }])(
  "a game with %o has no result to share",
  (options) => {
    const run = start("rogue", options);
    run.send("quit");
    expect(resultOf(run)).toEqual([]);
  },
);

test("--daily plays in line mode, and takes no other seed", () => {
  expect(barrow(["rogue", "--daily"], "quit\n").stdout).toMatch(/daily dungeon \d{4}-\d\d-\d\d\n/);
  expect(barrow(["rogue", "--daily", "--seed", "1"]).status).toBe(2);
});
