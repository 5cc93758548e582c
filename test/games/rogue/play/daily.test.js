import { expect, test } from "vitest";
import { load, start } from "../../../../src/apps/library/index.js";
import { HEROES } from "../../../../src/games/rogue/content/heroes.js";
import { dailySeed, dailyTerms } from "../../../../src/games/rogue/options.js";
import { dailyResult } from "../../../../src/games/rogue/play/daily.js";
import { OATH_IDS } from "../../../../src/games/rogue/rules/oaths.js";
import { prepareAgain, startFrom } from "../../../../src/kit/start.js";
import { arena, dummy } from "../../../support/arena.js";
import { barrow } from "../../../support/command.js";
import { seeds } from "../../../support/drawing.js";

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
    "Played as the Digger.",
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

const PRACTICE = [
  { seed, depth: 5 },
  { seed, content: "player: { hp: 999 }" },
  { seed, oaths: 0 },
  { seed, oaths: 3 },
  { seed, hardship: dailyTerms(seed).hardship },
  ...Object.keys(HEROES).map((hero) => ({ seed, hero })),
];

test("the date picks a hero and one hardship, which the setup and the result name", () => {
  const run = start("rogue", { seed });
  const { hero, oaths } = run.send("quit").view;
  expect(run.setup.options).toEqual({ hero: hero.id, oaths: 0, hardship: oaths[0].id, depth: 1 });
  expect(resultOf(run).at(-1)).toBe(
    `Played as the ${hero.name}, under the oath of ${oaths[0].name}.`,
  );
});

test("a year has every hero and hardship, and no hero two days running", () => {
  const days = seeds(365).map((day) => dailyTerms(dailySeed(new Date(Date.UTC(2031, 0, day)))));
  expect(new Set(days.map(({ hero }) => hero))).toEqual(new Set(Object.keys(HEROES)));
  expect(new Set(days.map(({ hardship }) => hardship))).toEqual(new Set(OATH_IDS));
  expect(days.filter(({ hero }, index) => hero === days[index - 1]?.hero)).toEqual([]);
});

test.each([{ seed }, { seed: "7", hero: "seer", oaths: 2 }, ...PRACTICE])(
  "a game with %o is the same after a retry, and from its own setup",
  async (options) => {
    const { setup, frame } = load(start("rogue", options).save());
    const retried = startFrom(await prepareAgain(setup), setup.seed);
    const copied = start("rogue", { ...setup.options, seed: setup.seed });
    for (const again of [retried, copied]) {
      expect([again.setup.options, again.frame]).toEqual([setup.options, frame]);
    }
  },
);

test("a new game after the daily one has the default hero and no oaths", async () => {
  const { setup } = startFrom(await prepareAgain(start("rogue", { seed }).setup), "7");
  expect(setup.options).toEqual({ hero: "digger", oaths: 0, depth: 1 });
});

test.each([{ seed: "7" }, ...PRACTICE])("a game with %o has no result to share", (options) => {
  const run = start("rogue", options);
  run.send("quit");
  expect(resultOf(run)).toEqual([]);
});

test("--daily plays in line mode, and takes no other seed", () => {
  expect(barrow(["rogue", "--daily"], "quit\n").stdout).toMatch(/daily dungeon \d{4}-\d\d-\d\d\n/);
  expect(barrow(["rogue", "--daily", "--seed", "1"]).status).toBe(2);
});
