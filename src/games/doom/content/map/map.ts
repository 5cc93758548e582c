import type { Problem } from "../../../../engine/errors.js";
import type { Point } from "../../../../engine/grid.js";

export const WALL = "#";
export const FLOOR = ".";
export const GOLD = "G";
export const EXIT = "E";
export const PLAYER = "P";
export const BOT = "B";

export const MAX_MAP_SIDE = 2000;
export const MAX_MAP_BYTES = 16 * 1024 * 1024;

/** A full rectangle of wall, floor, gold and exit. */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[];
}

export interface DoomMap extends Terrain {
  readonly name: string;
  /** The gold needed to win. */
  readonly win: number;
  /** Where the map has a `P`; otherwise the start is rolled. Likewise for `B`. */
  readonly playerStart: Point | null;
  readonly botStart: Point | null;
  /** What the reader had to guess. */
  readonly warnings: readonly Problem[];
}

export function terrainAt(terrain: Terrain, x: number, y: number): string {
  return terrain.rows[y]?.[x] ?? WALL;
}

/** The lines of a map's file, in the classic format. */
export function fileLinesOf({ name, win, rows }: Pick<DoomMap, "name" | "win" | "rows">): string[] {
  return [`name: ${name}`, `win: ${win}`, ...rows];
}
