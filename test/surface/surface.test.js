// All that a program may rely on. `npm run surface` adds to the snapshot, and never takes from it.
import fs from "node:fs";
import { expect, test } from "vitest";
import { commandLines } from "./commands.js";
import { typeLines } from "./types.js";

const promised = fs
  .readFileSync(new URL("surface.txt", import.meta.url), "utf8")
  .split("\n")
  .filter(Boolean);
const present = new Set([...typeLines(), ...commandLines()]);

test("nothing public has been removed, renamed or given another type", () => {
  expect(promised.filter((line) => !present.has(line))).toEqual([]);
});

test("all that is public is in the snapshot; npm run surface adds what is new", async () => {
  const lines = [...new Set([...promised, ...present])].sort();
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("surface.txt");
});
