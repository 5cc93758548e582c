// What the release, with rules version 1, stored of Small Dungeon.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { load, start } from "../../../src/apps/library/index.js";
import { CONTENT } from "../../../src/games/small/content/index.js";
import { MIGRATIONS } from "../../../src/games/small/migrations/index.js";
import { readRecording } from "../../../src/kit/files/recordings.js";
import { readScores } from "../../../src/kit/files/scores.js";
import { verify } from "../../../src/kit/recordings/verify.js";
import { boardsOf, hasOtherRules } from "../../../src/kit/scores/ranking.js";
import { ROOT } from "../../support/command.js";
import { botPlayer, playOut } from "../../support/players.js";
import { freshHome, keep } from "../../support/stored.js";

const FIXTURES = path.join(ROOT, "test", "fixtures", "format-1");

const saveOf = (name) => JSON.parse(fs.readFileSync(path.join(FIXTURES, "saves", name), "utf8"));

function oldHome() {
  const home = freshHome();
  fs.cpSync(FIXTURES, home, { recursive: true });
  return home;
}

const smallScores = () => readScores().scores.filter(({ game }) => game === "small");

test("the migration knows the content of version 1", () => {
  expect(MIGRATIONS[1].builtIn).toEqual(saveOf("small-classic.json").setup.content);
});

test("an extended save keeps its floor, and gets today's content for the rest", () => {
  const save = saveOf("small-extended.json");
  const run = load(save);
  expect(save.setup.rulesVersion).toBe(1);
  expect(run.setup).toMatchObject({ rulesVersion: 2, content: CONTENT });
  expect(run.frame).toEqual(save.frame);
});

test("a whole printed content file of version 1 gives that version's game", () => {
  oldHome();
  const old = smallScores().find(({ variant }) => variant !== "Classic");
  const recording = readRecording(old.recording);
  const { seed, options, content } = recording.header.setup;
  const run = start("small", { ...options, seed, content: JSON.stringify(content) });
  const steps = [...recording.steps()].slice(1);
  expect(steps.map(({ command }) => run.send(command))).toEqual(steps.map(({ frame }) => frame));
});

test("a classic recording still verifies, and an extended one is of other rules", async () => {
  oldHome();
  const verdicts = smallScores().map(async ({ variant, recording }) => {
    return [variant.split(",")[0], (await verify(readRecording(recording))).result];
  });
  expect(Object.fromEntries(await Promise.all(verdicts))).toEqual({
    Classic: "same",
    Extended: "other-rules",
  });
});

test("a classic game that was saved under version 1 and ended today verifies, with no gap", async () => {
  const keeper = keep(path.join(oldHome(), "saves", "small-classic.json"));
  playOut(keeper.run, botPlayer("small", "random"));
  keeper.close();
  const { recording } = smallScores().find(({ rulesVersion }) => rulesVersion === 2);
  expect(await verify(readRecording(recording))).toMatchObject({ result: "same", gaps: [] });
});

test.each([
  ["Classic", [[1, 2], [3]], [false, false, true]],
  ["Extended, 3 floors", [[3], [2], [1]], [true, false, true]],
])("the boards of %s scores of versions 1 to 3", (variant, boards, areOther) => {
  oldHome();
  const [old] = smallScores();
  const scores = [1, 2, 3].map((rulesVersion) => ({ ...old, variant, rulesVersion }));
  const versions = boardsOf(scores).map((board) => board.map((score) => score.rulesVersion));
  expect(versions).toEqual(expect.arrayContaining(boards));
  expect(scores.map(hasOtherRules)).toEqual(areOther);
});
