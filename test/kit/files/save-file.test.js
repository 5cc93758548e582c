import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BarrowError, load, start } from "../../../src/apps/library/index.js";
import { writeSave } from "../../../src/engine/save.js";
import { SaveFile } from "../../../src/kit/files/save-file.js";
import { lookInto } from "../../../src/kit/files/saves.js";
import { readScores } from "../../../src/kit/files/scores.js";
import { folderWith } from "../../support/command.js";
import { freshHome, KINDS, keep, send, wholeGame } from "../../support/stored.js";

const { run } = wholeGame(KINDS.doom, 1, 20);
const TEXT = JSON.stringify(run.save());

function opener() {
  const file = path.join(folderWith(), "game");
  return (content, game) => {
    fs.writeFileSync(file, content);
    return lookInto(new SaveFile(file), game);
  };
}

test.each([
  ["an empty file", "", /game: error: the file is empty/],
  ["other JSON", '{"name":"barrow"}', /not a Barrow save/],
  ["a picture", Buffer.alloc(200_000, 0x89), /not a Barrow save/],
  ["a recording", "barrow-recording 1\n", /a recording, not a save/],
  ["a newer format", TEXT.replace('"version":1', '"version":2'), /format 2, from a newer/],
  ["an edited save", TEXT.replace('"gold":0', '"gold":9'), /damaged: .* checksum/],
  ["half a save", TEXT.slice(0, 300), /damaged: it is cut short/],
])("%s is named as such", (_, content, message) => {
  expect(opener()(content).message).toMatch(message);
});

test("so is another game's save", () => {
  expect(opener()(TEXT, "rogue").message).toMatch(/a save of Dungeon of Doom, not of The Barrow/);
});

test.each([
  ["laid out by an editor", JSON.stringify(run.save(), null, 2).replaceAll("\n", "\r\n")],
  ["with a BOM", `\uFEFF${TEXT}`],
  ["as PowerShell writes it", Buffer.from(`\uFEFF${TEXT}\r\n`, "utf16le")],
])("a save opens %s", (_, content) => {
  expect(opener()(content).run.frame).toEqual(run.frame);
});

test("a save cut or changed anywhere is refused, unless it still means the same", () => {
  const open = opener();
  const holds = fc.property(fc.nat(TEXT.length - 1), fc.nat(255), (at, bits) => {
    const bytes = Buffer.from(TEXT);
    bytes[at] ^= bits;
    const opened = open(bits % 4 === 0 ? bytes.subarray(0, at) : bytes);
    if (opened instanceof BarrowError) {
      expect(opened.message).toMatch(/game: error: .*(damaged|not a Barrow save|newer|empty)/);
    } else {
      expect(opened.run.save()).toEqual(run.save());
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 600 });
});

test("a file over the limit is refused unread", () => {
  const file = path.join(folderWith({ game: "{" }), "game");
  fs.truncateSync(file, 513 * 2 ** 20);
  expect(lookInto(new SaveFile(file)).message).toMatch(/limit of 512 MB/);
});

test.each([
  ["no state to speak of", {}, /state cannot be played/],
  ["a huge array", { tiles: { $runs: [0, 2 ** 31] } }, /512 MB/],
])("load refuses a save with a true checksum and %s", (_, state, message) => {
  const { setup, frame } = start("rogue", { seed: 1 });
  expect(() => load(writeSave({ setup, state }, frame))).toThrow(message);
});

test("a lock whose process id now belongs to another process blocks nobody", () => {
  const folder = folderWith({ [`game.lock-${process.ppid}-1`]: "" });
  fs.utimesSync(path.join(folder, fs.readdirSync(folder)[0]), 0, 0);
  expect(new SaveFile(path.join(folder, "game")).isInUse).toBe(false);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test.each([
  ["cut short", (text) => text.slice(0, 50), /damaged/],
  ["of the wrong shape", (text) => text.replace('"score": 0', '"score": "0"'), /damaged/],
  ["newer", (text) => text.replace('"version": 1', '"version": 2'), /newer version/],
])("a score that is %s is named, and hides no other", (_, spoil, message) => {
  const folder = path.join(freshHome(), "scores");
  send(keep(undefined, start("doom")), ["quit"]).close();
  const text = fs.readFileSync(path.join(folder, fs.readdirSync(folder)[0]), "utf8");
  fs.writeFileSync(path.join(folder, "bad.json"), spoil(text));
  const { scores, warnings } = readScores();
  expect(scores).toHaveLength(1);
  expect(warnings).toEqual([expect.stringMatching(/bad\.json: warning: /)]);
  expect(warnings[0]).toMatch(message);
});
