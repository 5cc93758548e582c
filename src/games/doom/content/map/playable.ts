// Checks that a grid of tiles makes a game.
import type { FilePosition, ProblemList } from "../../../../engine/errors.js";
import { counted } from "../../../../engine/text.js";
import { terrainAt, WALL } from "./map.js";
import type { Regions } from "./regions.js";
import type { ParsedGrid } from "./tiles.js";

export const CLASSIC_MOST_GOLD = 5;
export const CLASSIC_MOST_EXITS = 2;

export function checkWinnable(
  tiles: ParsedGrid,
  regions: Regions,
  win: { readonly gold: number; readonly position: FilePosition },
  problems: ProblemList,
): void {
  if (win.gold === 0) {
    problems.warn("win-zero", "no gold is needed to win", win.position);
  }
  if (regions.exits === 0) {
    return;
  }
  const reachable = regions.reachableGold;
  if (reachable < win.gold) {
    const needed = `${win.gold} gold is needed to win`;
    const found = `only ${reachable} can be reached from an exit (the map has ${regions.gold})`;
    problems.error("not-enough-gold", `${needed}, but ${found}`, win.position);
    return;
  }
  const start = tiles.playerStart;
  if (!start) {
    return;
  }
  const region = regions.regionOf(regions.grid.tileAt(start.x, start.y));
  if (!regions.isWinnable(region, win.gold)) {
    const lack = regions.hasExit(region)
      ? `can reach only ${regions.goldIn(region)} of the ${win.gold} gold needed`
      : "cannot reach an exit";
    problems.error("bad-start", `a player who starts at this P ${lack}`, tiles.positionOf(start));
  }
}

export function checkLayout(tiles: ParsedGrid, regions: Regions, problems: ProblemList): void {
  const { gold, exits } = regions;
  if (exits === 0) {
    problems.error("no-exit", "the map has no exit; put an E on it");
  } else if (exits > CLASSIC_MOST_EXITS) {
    const limit = `a classic map has 1 or ${CLASSIC_MOST_EXITS}`;
    problems.warn("exit-count", `the map has ${counted(exits, "exit")}; ${limit}`);
  }
  if (gold < 1 || gold > CLASSIC_MOST_GOLD) {
    const limit = `a classic map has 1 to ${CLASSIC_MOST_GOLD}`;
    problems.warn("gold-count", `the map has ${gold} gold; ${limit}`);
  }
  warnOfOpenBorder(tiles, problems);
  warnOfPockets(tiles, regions, problems);
}

/** One warning for each gap, however wide. */
function warnOfOpenBorder({ terrain, positionOf }: ParsedGrid, problems: ProblemList): void {
  const isGap = (x: number, y: number): boolean => {
    const onBorder = x === 0 || y === 0 || x === terrain.width - 1 || y === terrain.height - 1;
    return onBorder && terrainAt(terrain, x, y) !== WALL;
  };
  for (let y = 0; y < terrain.height; y++) {
    for (let x = 0; x < terrain.width; x++) {
      if (isGap(x, y) && !isGap(x - 1, y) && !isGap(x, y - 1)) {
        const message = "the border has a gap here; all beyond it is wall";
        problems.warn("open-border", message, positionOf({ x, y }));
      }
    }
  }
}

/** Every region but the largest is a pocket. */
function warnOfPockets(tiles: ParsedGrid, regions: Regions, problems: ProblemList): void {
  const sizes = new Int32Array(regions.count + 1);
  const firstTiles = new Int32Array(regions.count + 1);
  for (let tile = regions.grid.size - 1; tile >= 0; tile--) {
    const region = regions.regionOf(tile);
    if (region !== 0) {
      sizes[region] = (sizes[region] ?? 0) + 1;
      firstTiles[region] = tile;
    }
  }
  const largest = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size)));
  sizes.forEach((size, region) => {
    if (region !== 0 && region !== largest) {
      const position = tiles.positionOf(regions.grid.pointOf(firstTiles[region] ?? 0));
      const message = (): string => `walls seal off a pocket of ${counted(size, "tile")} here`;
      problems.warn("sealed-pocket", message, position);
    }
  });
}
