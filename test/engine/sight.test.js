import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "../../src/engine/grid.js";
import { castSight } from "../../src/engine/sight.js";
import { CONTENT } from "../../src/games/rogue/content/index.js";
import { buildLevel } from "../../src/games/rogue/levels/build.js";
import { GRID, WALL } from "../../src/games/rogue/terrain.js";
import { seeds } from "../support/drawing.js";
import { range } from "../support/statistics.js";

function sightFrom(grid, isWall, eye) {
  const seen = new Set();
  castSight(grid, eye, 8, isWall, (tile) => seen.add(tile));
  return seen;
}

function oneWayLines(grid, isWall) {
  const open = range(0, grid.size - 1).filter((tile) => !isWall(tile));
  const sights = new Map(open.map((eye) => [eye, sightFrom(grid, isWall, eye)]));
  return open.flatMap((eye) => {
    const blind = [...sights.get(eye)].filter((tile) => sights.get(tile)?.has(eye) === false);
    return blind.map((tile) => [eye, tile]);
  });
}

test("sight is symmetric in real levels", () => {
  for (const seed of seeds(60)) {
    const { tiles } = buildLevel(String(seed), CONTENT, seed);
    expect(
      oneWayLines(GRID, (tile) => tiles[tile] === WALL),
      `seed ${seed}`,
    ).toEqual([]);
  }
});

test("sight is symmetric among scattered pillars, up to the grid's edge", () => {
  const grid = new Grid(14, 14);
  const pillars = fc.uniqueArray(fc.nat(grid.size - 1), { maxLength: 70, size: "max" });
  const isSymmetric = (walls) => {
    expect(oneWayLines(grid, (tile) => walls.includes(tile))).toEqual([]);
  };
  fc.assert(fc.property(pillars, isSymmetric), { seed: 1, numRuns: 150 });
});

test("a pillar is seen, and casts a shadow", () => {
  const grid = new Grid(7, 3);
  const seen = sightFrom(grid, (tile) => tile === grid.tileAt(2, 1), grid.tileAt(0, 1));
  const rows = range(0, 2).map((y) => {
    return range(0, 6).map((x) => (seen.has(grid.tileAt(x, y)) ? "o" : "-"));
  });
  expect(rows.map((row) => row.join(""))).toEqual(["ooooo--", "ooo----", "ooooo--"]);
});
