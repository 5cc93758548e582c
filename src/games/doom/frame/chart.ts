// What LOOK has shown. It is kept as stretches of rows, so its cost follows what was seen, not the map.
import { freeze } from "../../../engine/freeze.js";
import type { Point } from "../../../engine/grid.js";

/** LOOK shows this many tiles each way: 5 by 5. */
export const LOOK_RANGE = 2;

export const UNSEEN = " ";

/** A rectangle of tiles, and its top left corner. */
export interface Patch extends Point {
  readonly rows: readonly string[];
}

/** Both edges are included. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Chart {
  /** By y: the tiles from `x` eastward. */
  rows: Record<number, { readonly x: number; readonly tiles: string }>;
  bounds: Bounds | null;
}

export function blankChart(): Chart {
  return { rows: {}, bounds: null };
}

/** The rows of a LOOK from `eye`. */
export function rowsAround(eye: Point, glyphAt: (point: Point) => string): string[] {
  const rows: string[] = [];
  for (let y = eye.y - LOOK_RANGE; y <= eye.y + LOOK_RANGE; y++) {
    let row = "";
    for (let x = eye.x - LOOK_RANGE; x <= eye.x + LOOK_RANGE; x++) {
      row += glyphAt({ x, y });
    }
    rows.push(row);
  }
  return rows;
}

/** Charts a LOOK from `eye`. `beneath` gives what to put down where a P or a B hides the tile. */
export function recordLook(
  chart: Chart,
  eye: Point,
  rows: readonly string[],
  beneath: (point: Point, glyph: string) => string,
): void {
  const left = eye.x - LOOK_RANGE;
  rows.forEach((row, index) => {
    const y = eye.y - LOOK_RANGE + index;
    const tiles = row.replace(/[PB]/g, (glyph, x: number) => beneath({ x: left + x, y }, glyph));
    record(chart, { x: left, y }, tiles);
  });
}

export function patchAt(patch: Patch, { x, y }: Point): string {
  return patch.rows[y - patch.y]?.[x - patch.x] ?? UNSEEN;
}

export function chartedAt(chart: Chart, { x, y }: Point): string {
  const row = chart.rows[y];
  return row?.tiles[x - row.x] ?? UNSEEN;
}

/** Writes `tiles` onto the chart from a point eastward. */
export function record(chart: Chart, { x, y }: Point, tiles: string): void {
  const old = chart.rows[y] ?? { x, tiles: "" };
  if (x >= old.x && old.tiles.startsWith(tiles, x - old.x)) {
    return;
  }
  const left = Math.min(old.x, x);
  const padded = (UNSEEN.repeat(old.x - left) + old.tiles).padEnd(x - left, UNSEEN);
  const row = padded.slice(0, x - left) + tiles + padded.slice(x - left + tiles.length);
  chart.rows[y] = freeze({ x: left, tiles: row });

  const right = x + tiles.length - 1;
  const bounds = chart.bounds ?? { left: x, top: y, right, bottom: y };
  chart.bounds = {
    left: Math.min(bounds.left, x),
    top: Math.min(bounds.top, y),
    right: Math.max(bounds.right, right),
    bottom: Math.max(bounds.bottom, y),
  };
}

/** Where a LOOK from `eye` shows this glyph. */
export function findInLook(eye: Point, rows: readonly string[], glyph: string): Point[] {
  const found: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(glyph); x >= 0; x = row.indexOf(glyph, x + 1)) {
      found.push({ x: eye.x - LOOK_RANGE + x, y: eye.y - LOOK_RANGE + y });
    }
  });
  return found;
}

export function chartedRow(chart: Chart, y: number, left: number, right: number): string {
  const row = chart.rows[y] ?? { x: left, tiles: "" };
  const width = right - left + 1;
  const gap = UNSEEN.repeat(Math.min(width, Math.max(0, row.x - left)));
  const tiles = row.tiles.slice(Math.max(0, left - row.x), Math.max(0, right + 1 - row.x));
  return (gap + tiles).padEnd(width, UNSEEN);
}
