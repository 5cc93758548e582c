import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  mergeProgress,
  NO_PROGRESS,
  progressInText,
  writeProgress,
} from "../../../../src/games/rogue/play/progress/format.js";
import { progressFile } from "../../../../src/games/rogue/terminal/progress-file.js";
import { ROOT } from "../../../support/command.js";
import { freshHome } from "../../../support/stored.js";

const fixture = (name) =>
  fs.readFileSync(path.join(ROOT, "test/fixtures/progress-1", name), "utf8");
const VERSION_1 = fixture("progress.json");
const IN_VERSION_1 = {
  feats: { daylight: "2026-12-29T18:04:11.250Z", "grave-robber": "2026-12-29T17:58:40.031Z" },
  met: { "barrow-reaper-king": "2026-12-30T07:12:09.514Z", rat: "2026-12-29T17:55:02.877Z" },
  slain: { rat: "2026-12-29T17:55:06.120Z" },
  trials: { "mind-the-gap": 4 },
  tutorialOffered: true,
};

const changed = (fields) => JSON.stringify({ ...JSON.parse(VERSION_1), ...fields });

function homeWith(text) {
  const file = path.join(freshHome(), "progress.json");
  fs.writeFileSync(file, text);
  return file;
}

test("a merge is the same in any order, and a second one adds nothing", () => {
  const id = fc.constantFrom("a", "b", "__proto__");
  const dates = fc.dictionary(id, fc.constantFrom(...Object.values(IN_VERSION_1.met)));
  const progress = fc.record({
    feats: dates,
    met: dates,
    slain: dates,
    trials: fc.dictionary(id, fc.nat(120)),
    tutorialOffered: fc.boolean(),
    unknown: fc.jsonValue({ maxDepth: 2 }),
  });
  const merged = (...all) => writeProgress(all.reduce(mergeProgress));
  fc.assert(
    fc.property(progress, progress, progress, (a, b, c) => {
      expect(merged(a, b, c)).toBe(merged(c, b, a));
      expect(merged(a, b, b, a)).toBe(merged(a, b));
      expect(writeProgress(progressInText(merged(a, b)))).toBe(merged(a, b));
    }),
    { seed: 1 },
  );
});

test("the earlier date and the fewer turns stand", () => {
  const later = { met: { rat: "2027-01-01T00:00:00.000Z" }, trials: { "mind-the-gap": 10 } };
  expect(mergeProgress({ ...NO_PROGRESS, ...later }, IN_VERSION_1)).toEqual(IN_VERSION_1);
});

test.each([
  ["as it was written", VERSION_1],
  ["with a BOM and CRLF", `\ufeff${VERSION_1.replaceAll("\n", "\r\n")}`],
])("the file of version 1 opens %s", (_, text) => {
  homeWith(text);
  expect(progressFile().read()).toEqual(IN_VERSION_1);
});

test("a write keeps what another game has added, and unknown fields and ids", () => {
  const file = homeWith("");
  progressFile().add({ trials: { first: 7 } });
  const theirs = { trials: { "of-tomorrow": 3 }, banners: { red: [2, 1] } };
  fs.writeFileSync(file, changed(theirs));
  progressFile().add({ trials: { second: 9 } });
  expect(JSON.parse(fs.readFileSync(file, "utf8"))).toEqual({
    ...JSON.parse(changed(theirs)),
    trials: { first: 7, second: 9, "of-tomorrow": 3 },
  });
  expect(fs.readdirSync(path.dirname(file))).toEqual(["progress.json"]);
});

test.each([
  ["is not JSON", VERSION_1.slice(0, 100)],
  ["is not Barrow's", "[]"],
  ["from a newer version", changed({ version: 2 })],
  ['damaged at "version"', changed({ version: "1" })],
  ['damaged at "trials"', changed({ trials: { one: -1 } })],
  ['damaged at "met"', changed({ met: [] })],
  ['damaged at "feats"', changed({ feats: { daylight: "yesterday" } })],
  ["nested more than 16", changed({ deep: JSON.parse("[".repeat(99) + "]".repeat(99)) })],
  ["over the limit of 256 KB", changed({ long: "x".repeat(300_000) })],
])("a file that is refused (%s) is left as it is, and play goes on", (why, text) => {
  const file = homeWith(text);
  const store = progressFile();
  store.add({ trials: { first: 7 } });
  expect(store.problem).toContain(why);
  expect(store.read().trials).toEqual({ first: 7 });
  expect(fs.readFileSync(file, "utf8")).toBe(text);

  fs.rmSync(file);
  store.add({});
  expect(store.problem).toBeUndefined();
  expect(progressInText(fs.readFileSync(file, "utf8")).trials).toEqual({ first: 7 });
});

test("no file is written that would be too large to read", () => {
  const text = changed({ long: "x".repeat(256 * 1024 - changed({ long: "" }).length) });
  const file = homeWith(text);
  progressFile().add({ trials: { first: 7 } });
  expect(progressFile().problem).toMatch(/cannot be stored.*256 KB/);
  expect(fs.readFileSync(file, "utf8")).toBe(text);
});

test("the page opens version 1, and puts back what another tab has written over", async () => {
  const entries = new Map(Object.entries(JSON.parse(fixture("local-storage.json"))));
  let onStorage;
  vi.stubGlobal("addEventListener", (_, listener) => {
    onStorage = listener;
  });
  vi.stubGlobal("localStorage", {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, text) => entries.set(key, text),
  });
  const { storedProgress } = await import("../../../../src/games/rogue/web/stored-progress.js");
  expect(storedProgress.read()).toEqual(IN_VERSION_1);

  storedProgress.add({ trials: { ours: 7 } });
  const [key, newValue] = ["barrow:progress", changed({ trials: { theirs: 3 } })];
  entries.set(key, newValue);
  onStorage({ key, newValue });
  expect(progressInText(entries.get(key)).trials).toEqual({ ours: 7, theirs: 3 });
  vi.unstubAllGlobals();
});
