import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { barrow, folderWith, jsonLinesOf, TINY_MAP } from "../../support/command.js";

const FILES = {
  "a.yaml": "hero: { hp: 70, names: [Ann] }",
  "b.yaml": "hero: { hp: 500 }",
  "both.yaml": "hero: { hp: 500, names: [Ann] }",
  "one/map.txt": TINY_MAP,
  "two/map.txt": TINY_MAP,
};
const LAYERS = "--content a.yaml --content b.yaml";

function inFolder() {
  const cwd = folderWith(FILES);
  return { cwd, run: (command, input = "") => barrow(command.split(" "), input, { cwd }) };
}

test.each(["small --seed 1 --json", "odds small"])("%s lays content files in order", (command) => {
  const { run } = inFolder();
  const { stdout } = run(`${command} --content both.yaml`);
  expect(run(`${command} ${LAYERS}`)).toMatchObject({ status: 0, stdout, stderr: "" });
});

test("a simulation's commands and report have every content file", () => {
  const { cwd, run } = inFolder();
  expect(run(`sim small --games 5 ${LAYERS} --report r.html`).stdout).toContain(LAYERS);
  const report = fs.readFileSync(path.join(cwd, "r.html"), "utf8");
  for (const part of [LAYERS, FILES["a.yaml"], FILES["b.yaml"]]) {
    expect(report).toContain(part);
  }
});

test("a save goes on only with the same content files, and its recording is verified", () => {
  const { run } = inFolder();
  const play = (flags) => run(`small --json --save s.json --record r.rec ${flags}`, "next\n");
  expect(play(`--seed 1 ${LAYERS}`).status).toBe(0);
  expect(jsonLinesOf(play(LAYERS).stdout)[0].turn).toBe(1);
  for (const flags of ["--content a.yaml", "--content a.yaml --content both.yaml"]) {
    expect(play(flags).stderr).toContain("--content contradicts the save");
  }
  expect(run("replay --verify r.rec").status).toBe(0);
});

test.each([
  ["doom --json --seed 1", "--map", "one/map.txt", "two/map.txt"],
  ["doom --json --seed 1", "--save", "1.json", "2.json"],
  ["doom --json --seed 1", "--record", "1.rec", "2.rec"],
  ["sim doom --games 1 --hunters 0", "--maps", "one", "two"],
  ["sim small --games 1", "--record", "first", "second"],
  ["sim small --games 1", "--report", "1.html", "2.html"],
  ["web", "--out", "1.html", "2.html"],
])("%s says which %s it uses", (command, flag, first, last) => {
  const { cwd, run } = inFolder();
  const { stderr } = run(`${command} ${flag} ${first} ${flag} ${last}`);
  expect(stderr).toContain(`${flag} counts only once, so ${last} is used, and not ${first}\n`);
  expect(fs.existsSync(path.join(cwd, last))).toBe(true);
});

test("a second --hardship says which one it uses", () => {
  const { stderr } = inFolder().run("rogue --json --hardship dusk --hardship ebb");
  expect(stderr).toContain("--hardship counts only once, so ebb is used, and not dusk");
});

test("a flag is not taken for a second content file", () => {
  expect(inFolder().run("small --content a.yaml --content --json").stderr).toContain("missing");
});
