// Users' names for files, in printed commands and in the names of other files.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { printable } from "../../../src/engine/text.js";
import { readRecording } from "../../../src/kit/files/recordings.js";
import { howToContinue } from "../../../src/kit/terminal/wording.js";
import { forShell } from "../../../src/kit/text/shell.js";
import { BARROW, barrow, folderWith, linesOf, TINY_MAP } from "../../support/command.js";

function bash(script, cwd) {
  const env = { ...process.env, NODE: process.execPath, BARROW };
  const input = `barrow() { "$NODE" "$BARROW" "$@" < /dev/null; }\n${script}`;
  return spawnSync("bash", { cwd, env, input, encoding: "utf8", timeout: 60_000 }).stdout;
}

test.each(["lesson", "random", "--json", "it's $HOME", "red\x1b[31m\n1"])(
  "the command that watches a game on the map %j plays that file",
  (name) => {
    const cwd = folderWith({ [name]: TINY_MAP });
    const { stdout } = barrow(["sim", "doom", "--maps", ".", "--games", "1"], "", { cwd });
    bash(`${linesOf(stdout).at(-1)} --record game`, cwd);
    expect(readRecording(path.join(cwd, "game")).header.setup.content.name).toBe("Tiny");
  },
);

test("a save whose name is like a flag is named as a file", () => {
  const [line] = howToContinue("barrow doom", { savedIn: { name: "--plain" }, isLost: false });
  expect(line).toMatch(/: barrow doom --save \.\/--plain$/);
});

test("any text is printed safely, and bash reads it back as one word", () => {
  const unit = fc.constantFrom(..."a1=~ '\"\\$`!*#;&|é😀\n\t\x1b\x7f\x9b\u202e");
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 500 });
  const words = texts.map((text) => forShell(text, "linux")).join(" ");
  expect(printable(words)).toBe(words);
  expect(bash(`printf '%s\\0' ${words}`).split("\0")).toEqual([...texts, ""]);
});

test.each([
  ["C:\\maps\\a.txt", "C:\\maps\\a.txt"],
  ["C:\\my maps\\it's $1!", '"C:\\my maps\\it\'s $1!"'],
  ["my maps\\", '"my maps\\\\"'],
  ['py "a&b\\"', '"py ""a&b\\\\"""'],
  ["%TEMP% a", '^%TEMP^%" a"'],
  ["", '""'],
])("for cmd.exe, %s is %s", (text, word) => {
  expect(forShell(text, "win32")).toBe(word);
});

test("every map has a recording of its own, with a name that any system allows", () => {
  const names = ["a_b", "a\x1bb", "a\nb", "a\u202eb", "a:b", "é".repeat(125), "é".repeat(126)];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [`m/${name}`, TINY_MAP])));
  barrow("sim doom --maps m --games 1 --record r".split(" "), "", { cwd });
  const recordings = fs.readdirSync(path.join(cwd, "r"));
  expect(recordings).toHaveLength(names.length);
  expect(recordings).toContain("doom-a_b-explorer-1.rec");
  expect(recordings.filter((name) => !/^[\wé.-]+$/.test(name))).toEqual([]);
});
