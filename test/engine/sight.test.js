import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "../../src/engine/grid.js";
import { CLEAR, Sight, SOLID, VEILED } from "../../src/engine/sight.js";
import { CONTENT } from "../../src/games/rogue/content/index.js";
import { GRID, WALL } from "../../src/games/rogue/frame/terrain.js";
import { buildLevel } from "../../src/games/rogue/rules/levels/build.js";
import { seeds } from "../support/drawing.js";
import { range } from "../support/statistics.js";

function sightOf(grid, isWall, opacity = SOLID) {
  const tiles = Uint8Array.from(range(0, grid.size - 1), isWall);
  return new Sight(grid, tiles, Uint8Array.of(CLEAR, opacity));
}

function oneWayLines(grid, isWall) {
  const open = range(0, grid.size - 1).filter((tile) => !isWall(tile));
  const sight = sightOf(grid, isWall);
  const sights = new Map(open.map((eye) => [eye, new Set(sight.castFrom(eye, 8))]));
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
  const sight = sightOf(grid, (tile) => tile === grid.tileAt(2, 1));
  const seen = new Set(sight.castFrom(grid.tileAt(0, 1), 8));
  const rows = range(0, 2).map((y) => {
    return range(0, 6).map((x) => (seen.has(grid.tileAt(x, y)) ? "o" : "-"));
  });
  expect(rows.map((row) => row.join(""))).toEqual(["ooooo--", "ooo----", "ooooo--"]);
});

test("one who stands in a door sees just those who see the door", () => {
  const grid = new Grid(14, 14);
  const doors = fc.uniqueArray(fc.nat(grid.size - 1), { maxLength: 70, size: "max" });
  const isSymmetric = (tiles) => {
    const sight = sightOf(grid, (tile) => tiles.includes(tile), VEILED);
    const seen = range(0, grid.size - 1).map((eye) => sight.castFrom(eye, 8));
    expect(tiles.filter((door) => seen[door].some((tile) => !seen[tile].includes(door)))).toEqual(
      [],
    );
  };
  fc.assert(fc.property(doors, isSymmetric), { seed: 1, numRuns: 30 });
});

test("a radius far past the grid's edges lights all of it", () => {
  const sight = sightOf(new Grid(7, 3), () => false);
  expect(sight.castFrom(0, 1e300)).toEqual(range(0, 20));
});
