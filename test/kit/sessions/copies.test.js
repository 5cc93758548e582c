// A game is one game, wherever its save has been copied.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { readRecording } from "../../../src/kit/files/recordings.js";
import { findSaves } from "../../../src/kit/files/saves.js";
import { readScores } from "../../../src/kit/files/scores.js";
import { barrow, folderWith } from "../../support/command.js";
import {
  asLines,
  framesOf,
  freshHome,
  KINDS,
  keep,
  send,
  wholeGame,
} from "../../support/stored.js";

const { commands, frames } = wholeGame(KINDS.doom);

/** A game under Continue after five commands, and a copy of its save alone. */
function copied() {
  freshHome();
  send(keep(undefined, start("doom", { seed: 1 })), commands.slice(0, 5)).close();
  const [{ file }] = findSaves();
  const copy = path.join(folderWith(), "copy.json");
  fs.copyFileSync(file.name, copy);
  return { original: file.name, copy };
}

const marks = () => readScores().scores.map((score) => score.marks);

test("a copy that went on elsewhere ends the game under Continue, and has its past", () => {
  const { original, copy } = copied();
  send(keep(copy), commands.slice(5, 8)).close();
  send(keep(copy), commands.slice(8)).close();
  expect(findSaves()).toEqual([]);
  expect(fs.existsSync(`${original}.set-aside`)).toBe(true);
  const [score, ...others] = readScores().scores;
  expect(others).toEqual([]);
  expect(asLines(framesOf(readRecording(score.recording)))).toEqual(asLines(frames));
});

test("a save that has been played since it was copied stays under Continue", () => {
  const { original, copy } = copied();
  send(keep(copy), commands.slice(5, 8)).close();
  send(keep(original), ["look", "look"]).close();
  send(keep(copy), commands.slice(8)).close();
  expect(findSaves().map(({ file }) => file.name)).toEqual([original]);
});

test("copies that end alike are scored once", () => {
  for (const file of Object.values(copied())) {
    send(keep(file), commands.slice(5)).close();
  }
  expect(marks()).toEqual([[]]);
});

test("a copy that ends otherwise is ranked apart", () => {
  const { original, copy } = copied();
  send(keep(original), ["quit"]).close();
  send(keep(copy), commands.slice(5)).close();
  expect(marks().toSorted()).toEqual([[], ["copy"]]);
});

test("the replay of a save that moved without its recording names the gap", () => {
  const { copy } = copied();
  send(keep(copy), commands.slice(5)).close();
  const { stdout, stderr } = barrow(["replay", readScores().scores[0].id, "--plain"]);
  expect(stdout + stderr).toContain("The commands that led to turn 5 are missing");
});
