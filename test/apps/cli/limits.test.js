import { expect, test } from "vitest";
import { load, start } from "../../../src/apps/library/index.js";
import { startFrom } from "../../../src/kit/start.js";
import { barrow, folderWith, jsonLinesOf } from "../../support/command.js";

const megabyteOf = (text) => text.repeat(1_000_000 / text.length);
const linesBy = (length, line) => Array.from({ length }, (_, index) => line(index)).join("\n");

// The command runs under a cap on its memory.
test.each([
  ["bytes", megabyteOf("#").repeat(2), "1 MB"],
  ["items", `a: [${megabyteOf("1,")}]`, "150,000 keys"],
  ["keys", linesBy(90_000, (n) => `k${n}: 1`), "150,000 keys"],
  ["bad escapes", `a: "${megabyteOf("\\q")}"`, "150,000 keys"],
  ["documents", megabyteOf("---\n"), "100,000 lines"],
  ["lines of a text", `a: |\n  x\n${megabyteOf("\t\n")}`, "100,000 lines"],
  ["levels", megabyteOf("["), "20 levels"],
  [
    "levels of aliases",
    `a0: &a0 1\n${linesBy(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}]`)}`,
    "20 levels",
  ],
  ["aliased values", `a: &a [${"1,".repeat(1000)}]\nb: [${"*a,".repeat(1000)}]`, "100,000 values"],
  [
    "aliased letters",
    `a: &a ${megabyteOf("a ")}\nb: [${"*a,".repeat(1000)}]`,
    "5,000,000 characters",
  ],
  [
    "merges",
    `a0: &a0 {}\n${linesBy(60, (n) => `a${n + 1}: &a${n + 1} {<<: [*a${n}, *a${n}, *a${n}]}`)}`,
    "10,000 anchors",
  ],
])("content with too many %s is refused", (_, text, limit) => {
  const cwd = folderWith({ "c.yaml": text });
  const { status, stderr } = barrow(["odds", "small", "--content", "c.yaml"], "", { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain(`over the limit of ${limit}`);
});

test("a new seed has a limit", () => {
  const seed = "7".repeat(4096);
  expect(start("small", { seed }).setup.seed).toBe(seed);
  expect(() => start("small", { seed: `${seed}7` })).toThrow("limit of 4,096 characters");
  for (const command of [["small"], ["map", "new"]]) {
    expect(barrow([...command, "--seed", `${seed}7`]).status).toBe(2);
  }
});

test("a stored game with a longer seed is played and verified", () => {
  const seed = "7".repeat(10_000);
  const save = startFrom(start("small").setup, seed).save();
  expect(load(save).setup.seed).toBe(seed);
  const cwd = folderWith({ "s.json": JSON.stringify(save) });
  const run = (input, ...args) => barrow(args, input, { cwd });
  const played = run("quit\n", "small", "--json", "--save", "s.json", "--record", "r.rec");
  expect(jsonLinesOf(played.stdout).at(-1).status).toBe("lost");
  expect(run("", "replay", "--verify", "r.rec").status).toBe(0);
});
