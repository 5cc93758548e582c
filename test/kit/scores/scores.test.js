import { expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { gzip } from "../../../src/kit/files/gzip.js";
import { Recorder } from "../../../src/kit/recordings/recorder.js";
import { boardsOf } from "../../../src/kit/scores/ranking.js";
import { readScore, scoreOf, withEnding, writeScore } from "../../../src/kit/scores/score.js";
import { describeEnd, describeTerms } from "../../../src/kit/scores/wording.js";
import { freshMetadata } from "../../../src/kit/sessions/metadata.js";
import { TINY_MAP } from "../../support/command.js";
import { botPlayer, playOut } from "../../support/players.js";
import { recordingOf } from "../../support/stored.js";

const END = { id: "abc", date: "2026-01-02T03:04:05.006Z" };

function givenUp(game, options, metadata = {}) {
  const run = start(game, { seed: 1, ...options });
  run.send("quit");
  return scoreOf(run, { ...freshMetadata("abc", false), ...metadata }, END);
}

test.each([
  ["rogue", {}, {}, "The Barrow"],
  ["rogue", { seed: "daily-2026-01-02" }, { isSeedChosen: true }, "The Barrow: Daily"],
  [
    "rogue",
    { seed: "daily-2026-01-02", depth: 5 },
    { isSeedChosen: true },
    "The Barrow (easier options, chosen seed)",
  ],
  ["rogue", { hero: "digger", oaths: 0 }, {}, "The Barrow"],
  ["rogue", { hero: "thief" }, {}, "The Barrow: Thief"],
  ["rogue", { oaths: 3 }, {}, "The Barrow: Digger, under 3 oaths"],
  ["rogue", { hero: "seer", hardship: "dusk" }, {}, "The Barrow: Seer, under the oath of Dusk"],
  [
    "rogue",
    { oaths: 2, hardship: "pride" },
    {},
    "The Barrow: Digger, under 2 oaths and that of Pride",
  ],
  ["rogue", { depth: 5 }, {}, "The Barrow (easier options)"],
  ["rogue", { content: "{}" }, { isSeedChosen: true }, "The Barrow (changed content, chosen seed)"],
  ["rogue", {}, { bots: ["diver:8"] }, "The Barrow (bot)"],
  ["doom", { hunter: "tracker", hunters: 2 }, {}, "Dungeon of Doom: Example Map, 2 trackers"],
  ["doom", { lantern: true }, {}, "Dungeon of Doom: Example Map (easier options)"],
  ["doom", { hunters: 0 }, {}, "Dungeon of Doom: Example Map, 0 bots (easier options)"],
  ["doom", { mapName: "random" }, {}, "Dungeon of Doom: Random maps"],
  ["doom", { map: TINY_MAP }, {}, "Dungeon of Doom: Tiny (own map)"],
  ["small", {}, {}, "Small Dungeon: Classic"],
  ["small", { rules: "extended", auto: true }, {}, "Small Dungeon: Extended, 3 floors (bot)"],
])("%s with %j and %j is ranked as %s", (game, options, metadata, terms) => {
  const score = givenUp(game, options, metadata);
  expect(describeTerms(score)).toBe(terms);
  expect(readScore(JSON.parse(writeScore(score)))).toEqual(score);
});

test.each([
  [["seed"], "The Barrow: Daily"],
  [["seed", "bot"], "The Barrow: Daily (bot)"],
  [["easier", "seed"], "The Barrow (easier options, chosen seed)"],
])("an older score on a daily seed, marked %j, is ranked as %s", (marks, terms) => {
  const score = { ...givenUp("rogue", { seed: "daily-2026-01-02" }), marks };
  expect(describeTerms(readScore(JSON.parse(writeScore(score))))).toBe(terms);
});

test.each([
  ["up", "Turned back"],
  ["quit", "Gave up"],
  ["Q", "Gave up"],
])("a game that %s ends is called %s, also by an older score", (command, words) => {
  const run = start("rogue", { seed: 1 });
  const recorder = Recorder.begin(gzip, run, { id: "abc", bot: null });
  recorder.record(command, run.send(command));
  const score = scoreOf(run, freshMetadata("abc", false), END);
  const older = readScore(JSON.parse(writeScore({ ...score, turnedBack: undefined })));
  expect(describeEnd(score)).toBe(words);
  expect(withEnding(older, () => recordingOf(recorder.toBytes()))).toEqual(score);
});

test("a death has its cause and its depth", () => {
  const run = start("rogue", { seed: 1, depth: 30 });
  playOut(run, botPlayer("rogue", "brawler:99"));
  const score = scoreOf(run, freshMetadata("abc", false), END);
  const { name } = run.frame.events.find(({ type }) => type === "death");
  expect(score).toMatchObject({ status: "lost", depth: run.frame.view.deepest, seed: "1" });
  expect(describeEnd(score)).toContain(name);
});

test("a marked game never outranks a plain one, and ties go to the deeper game", () => {
  const plain = givenUp("rogue", {});
  const scores = [
    { ...plain, id: "cheat", score: 999, status: "won", marks: ["content"] },
    { ...plain, id: "shallow" },
    { ...plain, id: "old", score: 500, status: "won", rulesVersion: 0 },
    { ...plain, id: "deep", depth: 9 },
    { ...plain, id: "best", score: 5, status: "won" },
  ];
  const boards = boardsOf(scores).map((board) => board.map(({ id }) => id));
  expect(boards).toEqual([["best", "deep", "shallow"], ["old"], ["cheat"]]);
});

test("each hero and count of oaths has a board, and a score that names neither is on the first", () => {
  const { hero: _hero, oaths: _oaths, ...older } = givenUp("rogue", {});
  const others = [{ oaths: 10 }, { hero: "thief" }, { oaths: 9 }, {}].map((it) =>
    givenUp("rogue", it),
  );
  const boards = boardsOf([...others, older].map((it) => readScore(JSON.parse(writeScore(it)))));
  expect(boards.map((board) => [board[0].hero, board[0].oaths, board.length])).toEqual([
    ["digger", 0, 2],
    ["digger", 9, 1],
    ["digger", 10, 1],
    ["thief", 0, 1],
  ]);
});
