import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { botThat, WINNING } from "../../support/bot-module.js";
import { barrow, folderWith, jsonLinesOf, sim, TINY_MAP } from "../../support/command.js";

const botFlags = (files) => Object.keys(files).flatMap((file) => ["--bot", `./${file}`]);
const ON_TINY_MAP = ["doom", "--map", "tiny.txt", "--jobs", "1", "--games", "2"];

test("a module may have any of its forms, and prints nothing into the results", () => {
  const byTurn = `(frame) => ${WINNING}[frame.turn]`;
  const files = {
    "with space.js": `export default async (frame) => (console.log("hi"), (${byTurn})(frame));`,
    "counts.mjs": `export default class { sent = 0; choose = () => ${WINNING}[this.sent++] }`,
    "compiled.cjs": `exports.__esModule = true; exports.default = { choose: ${byTurn} };`,
  };
  const cwd = folderWith({ ...files, "tiny.txt": TINY_MAP });
  const { results } = sim([...ON_TINY_MAP, ...botFlags(files), "--record", "kept"], { cwd });
  expect(results.map(({ won }) => won)).toEqual([2, 2, 2]);
  expect(fs.readdirSync(path.join(cwd, "kept"))).toContain("doom-with space-2.rec");
});

test("a fault costs one game, and the results tell its cause, seed and place", () => {
  const files = {
    "sorts.js": botThat("frame.commands.sort()"),
    "loops.js": botThat("for (;;);"),
  };
  const cwd = folderWith({ ...files, "tiny.txt": TINY_MAP });
  const args = [...ON_TINY_MAP, ...botFlags(files), "--games", "3", "--bot-timeout", "0.5"];
  const [sorts, loops] = sim(args, { cwd }).results;
  for (const result of [sorts, loops]) {
    expect(result).toMatchObject({ won: 2, faults: 1, turns: 4 + 2 + 4 });
    expect(result.faultReports).toMatchObject([{ seed: 2, stderr: "turn 0\nturn 1\nturn 2\n" }]);
  }
  expect(sorts.faultReports[0].message).toMatch(/^On turn 2, it threw .*\(sorts\.js:\d+:\d+\)/);
  expect(loops.faultReports[0].cause).toBe("timeout");
});

test("a module that cannot load is one error, with its place", () => {
  const cwd = folderWith({ "bot.js": "export default () => {\n  return 1 +* 2;\n};" });
  const { status, stdout, stderr } = barrow(["sim", "doom", "--bot", "bot.js"], "", { cwd });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(
    /^barrow: cannot start the bot "bot\.js":\n.*bot\.js:2\n(.*\n){2}Syntax.*\n$/,
  );
});

test("a watched module's frames are printed, and its remarks go to standard error", () => {
  const cwd = folderWith({ "bot.js": botThat(""), "tiny.txt": TINY_MAP });
  const args = ["doom", "--map", "tiny.txt", "--seed", "1", "--json", "--bot", "./bot.js"];
  const { stdout, stderr } = barrow(args, "", { cwd });
  expect(jsonLinesOf(stdout).at(-1)).toMatchObject({ status: "won", turn: 4 });
  expect(stderr).toContain("# turn 3\n");
});

test("a watched program has no errands in line mode, and its fault is an error", () => {
  const program = "read frame; echo explore; read frame; echo oops >&2; exit 3";
  const { status, stdout, stderr } = barrow(["rogue", "--seed", "7", "--bot-cmd", program]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/\nUnknown command.*\n$/);
  expect(stderr).toMatch(/\(crash\) at seed 7\.\nIt exited with status 3.*\n# oops\n$/);
});
