import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { rogueFormat } from "../../../../src/games/rogue/content/format.js";
import { CHAPTERS, TRIALS } from "../../../../src/games/rogue/content/trials/index.js";
import { readTrial } from "../../../../src/games/rogue/content/trials/read.js";
import { writeTrial } from "../../../../src/games/rogue/content/trials/write.js";
import SOLUTIONS from "../../../fixtures/trials/solutions.json";
import { botPlayer, playOut } from "../../../support/players.js";

const IDS = Object.keys(TRIALS);
/** Several times the longest par. A bot that has not won by then is only wandering. */
const BOT_TURNS = 100;

test("each has an id and a name of its own, and the tutorial has five", () => {
  const rows = CHAPTERS.flatMap(({ trials }) => Object.values(trials));
  expect(IDS).toHaveLength(rows.length);
  expect(new Set(rows.map(({ name }) => name)).size).toBe(rows.length);
  expect(IDS.filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
  expect(Object.keys(CHAPTERS[0].trials)).toHaveLength(5);
  expect(Object.keys(SOLUTIONS), 'run "npm run trials"').toEqual(IDS);
});

test.each(IDS)("%s is won at par by its stored solution, whatever the seed", (id) => {
  for (const seed of [1, "another"]) {
    const run = start("rogue", { trialName: id, seed });
    for (const command of SOLUTIONS[id]) {
      run.send(command);
    }
    expect(run.frame).toMatchObject({ status: "won", turn: TRIALS[id].par });
  }
});

test.each(IDS)("%s reads back the same from its printed file", (id) => {
  const { content, problems } = readTrial(writeTrial(TRIALS[id]), rogueFormat);
  expect(problems).toEqual([]);
  expect(content.trial).toEqual(TRIALS[id]);
});

test("basher wins at most a third of them", () => {
  const won = IDS.filter((trialName) => {
    const run = start("rogue", { trialName });
    playOut(run, botPlayer("rogue", "basher"), BOT_TURNS);
    return run.frame.status === "won";
  });
  expect(won).toContain(IDS[0]);
  expect(won.length, won.join()).toBeLessThanOrEqual(IDS.length / 3);
});
