import { Grid } from "../../../engine/grid.js";
import { CLEAR, SOLID, VEILED } from "../../../engine/sight.js";

export const GRID = new Grid(79, 20);

export const LIGHT_RADIUS = 8;

/** Terrain is stored as the character code of its glyph in `view.map`. */
export const UNKNOWN = " ".charCodeAt(0);
export const WALL = "#".charCodeAt(0);
export const FLOOR = ".".charCodeAt(0);
export const UP_STAIRS = "<".charCodeAt(0);
export const DOWN_STAIRS = ">".charCodeAt(0);
export const DOOR = "+".charCodeAt(0);
export const GRASS = '"'.charCodeAt(0);
export const WATER = "~".charCodeAt(0);
export const CHASM = ":".charCodeAt(0);
export const TRAP = "^".charCodeAt(0);
export const SHRINE = "_".charCodeAt(0);
export const SEAL = "=".charCodeAt(0);
export const RUNESTONE = "&".charCodeAt(0);
export const SNARE = ";".charCodeAt(0);

export const TRAP_PERCENT = 25;
export const SNARE_PERCENT = 25;
export const SNARE_TURNS = 15;
export const PRAYER_WRATH = 1;
export const SEAL_WRATH = 2;

/** In the tiles that the player knows, an unknown one is not walkable. */
export function isWalkable(tiles: Uint8Array, tile: number): boolean {
  const terrain = tiles[tile] ?? WALL;
  return terrain !== WALL && terrain !== CHASM && terrain !== UNKNOWN;
}

/** Only the player's own step breaks a seal. */
export function isUnbarred(tiles: Uint8Array, tile: number): boolean {
  return isWalkable(tiles, tile) && tiles[tile] !== SEAL;
}

export function isFlyable(tiles: Uint8Array, tile: number): boolean {
  const terrain = tiles[tile] ?? WALL;
  return terrain !== WALL && terrain !== SEAL;
}

/** Whether it can be walked on, at no price. */
export function isSafe(tiles: Uint8Array, tile: number): boolean {
  return isUnbarred(tiles, tile) && tiles[tile] !== TRAP;
}

/** By terrain. */
export const OPACITIES = new Uint8Array(256).fill(CLEAR);
OPACITIES[WALL] = SOLID;
OPACITIES[DOOR] = VEILED;
OPACITIES[SEAL] = SOLID;

export function blocksSight(tiles: Uint8Array, tile: number): boolean {
  return OPACITIES[tiles[tile] ?? UNKNOWN] !== CLEAR;
}
