import { Grid } from "../../engine/grid.js";

export const GRID = new Grid(79, 20);

export const LIGHT_RADIUS = 8;

/** Terrain is stored as the character code of its glyph in `view.map`. */
export const UNKNOWN = " ".charCodeAt(0);
export const WALL = "#".charCodeAt(0);
export const FLOOR = ".".charCodeAt(0);
export const UP_STAIRS = "<".charCodeAt(0);
export const DOWN_STAIRS = ">".charCodeAt(0);

export function isWalkable(tiles: Uint8Array, tile: number): boolean {
  return (tiles[tile] ?? WALL) !== WALL;
}

export function blocksSight(tiles: Uint8Array, tile: number): boolean {
  return tiles[tile] === WALL;
}
