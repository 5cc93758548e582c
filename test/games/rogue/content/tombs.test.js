// What the built-in tombs must offer.
import { expect, test } from "vitest";
import { readDrawing } from "../../../../src/games/rogue/content/drawing.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { conflictsOfTombs } from "../../../../src/games/rogue/content/tomb-format.js";
import { weightAt } from "../../../../src/games/rogue/rules/depth.js";
import { seeds } from "../../../support/drawing.js";

const TOMBS = Object.entries(CONTENT.tombs);
const DEPTHS = [...seeds(20), 1000, 1_000_000];

const foundAt = (depth, royal = false) => {
  return Object.values(CONTENT.tombs).filter((row) => row.royal === royal && weightAt(depth, row));
};

/** By "x,y", the steps from the seal to each tile that can be reached past no trap. */
function stepsIn(drawing) {
  const y = drawing.findIndex((row) => row.includes("="));
  const steps = new Map([[`${drawing[y].indexOf("=")},${y}`, 0]]);
  for (const [place, count] of steps) {
    const [x, y] = place.split(",").map(Number);
    for (const [nearX, nearY] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const isSafe = !"#:^".includes(drawing[nearY]?.[nearX] ?? "#");
      if (isSafe && !steps.has(`${nearX},${nearY}`)) {
        steps.set(`${nearX},${nearY}`, count + 1);
      }
    }
  }
  return steps;
}

test("they pass the checks of a content file, and no two are alike", () => {
  expect(conflictsOfTombs(CONTENT)).toEqual([]);
  for (const key of ["name", "description", "map"]) {
    expect(new Set(TOMBS.map(([, row]) => row[key])).size).toBe(TOMBS.length);
  }
});

test("there are 36 or more, with a choice at every depth", () => {
  expect(TOMBS.filter(([, { royal }]) => !royal).length).toBeGreaterThanOrEqual(36);
  for (const depth of DEPTHS) {
    expect(foundAt(depth).length, `depth ${depth}`).toBeGreaterThanOrEqual(depth < 3 ? 5 : 12);
    expect(foundAt(depth, true).length, `depth ${depth}`).toBeGreaterThanOrEqual(4);
    expect(new Set(foundAt(depth).map(({ wrath }) => wrath)).size).toBeGreaterThan(1);
  }
});

test.each([
  [1, ["bat", "rat", "skeleton"]],
  [2, ["archer", "bat", "rat", "skeleton"]],
])("those of depth %i have plain floors, and no guards but %j", (depth, guards) => {
  const rows = foundAt(depth);
  const ids = rows.flatMap(({ legend }) => Object.values(legend).flat());
  const met = ids.filter((id) => weightAt(depth, CONTENT.creatures[id]) > 0);
  expect([...new Set(met)].sort()).toEqual(guards);
  expect(rows.map(({ map }) => map).join("")).not.toMatch(/[+"~:^_]/);
});

test.each(TOMBS)("%s needs no trap, and has its prize 3 to 6 steps in", (_, { map }) => {
  const drawing = readDrawing(map);
  const steps = stepsIn(drawing);
  expect(steps.size).toBe(map.replace(/[#:^\s]/g, "").length);
  for (const [place, count] of steps) {
    const [x, y] = place.split(",");
    expect(drawing[y][x] !== "*" || (count >= 3 && count <= 6), `${count} steps`).toBe(true);
  }
});

test("each letter of a legend is drawn, and has a guard that belongs at every depth of its tomb", () => {
  const misfits = TOMBS.flatMap(([id, row]) => {
    return Object.entries(row.legend).flatMap(([mark, ids]) => {
      const depths = DEPTHS.filter((depth) => {
        const isFound = (type) => weightAt(depth, CONTENT.creatures[type]) > 0;
        return weightAt(depth, row) > 0 && !ids.some(isFound);
      });
      return row.map.includes(mark) && depths.length === 0 ? [] : `${id} ${mark} ${depths}`;
    });
  });
  expect(misfits).toEqual([]);
});
