// Symmetric shadowcasting: an open tile is seen only if its center is lit, so if A sees B, B sees A.
// Slopes are fractions of whole numbers, so no rounding decides.
import type { Grid } from "./grid.js";

export const CLEAR = 0;
/** It blocks sight, but someone may stand in it. So it is seen only if its center is lit. */
export const VEILED = 1;
/** It blocks sight, and is seen if any of it is lit. */
export const SOLID = 2;

/** What can be seen of a grid from one tile. */
export class Sight {
  readonly #grid: Grid;
  readonly #tiles: Uint8Array;
  readonly #opacities: Uint8Array;
  /** A bit for each tile, so that the lit ones can be listed in order without a search. */
  readonly #lit: Int32Array;
  /** Where they are listed. To copy out of it is quicker than to grow a new list. */
  readonly #listed: number[] = [];
  #eye = 0;
  #radius: number | undefined;
  /** By distance ahead: how far to either side the radius reaches. */
  #spans: number[] = [];

  // The quarter of the circle that is being cast: what a step adds to a tile, and the room to the edges.
  #strideAhead = 0;
  #strideAcross = 0;
  #roomAhead = 0;
  #roomBefore = 0;
  #roomAfter = 0;

  /** `opacities` gives CLEAR, VEILED or SOLID for each byte that `tiles` may hold. */
  constructor(grid: Grid, tiles: Uint8Array, opacities: Uint8Array) {
    this.#grid = grid;
    this.#tiles = tiles;
    this.#opacities = opacities;
    this.#lit = new Int32Array(Math.ceil(grid.size / 32));
  }

  isLit(tile: number): boolean {
    return ((this.#lit[tile >> 5] ?? 0) & (1 << tile)) !== 0;
  }

  /** Lights the tiles in sight of `eye`, and no others. Gives them in ascending order. */
  castFrom(eye: number, radius: number): number[] {
    const { width, height } = this.#grid;
    if (radius !== this.#radius) {
      this.#radius = radius;
      // A radius may come from a save. Past the grid's edges, it costs nothing.
      this.#spans = spansOf(Math.min(radius, width + height));
    }
    this.#eye = eye;
    this.#lit.fill(0);
    this.#light(eye);

    const toWest = this.#grid.x(eye);
    const toNorth = this.#grid.y(eye);
    const toEast = width - 1 - toWest;
    const toSouth = height - 1 - toNorth;
    this.#castQuarter(-width, 1, toNorth, toWest, toEast);
    this.#castQuarter(width, 1, toSouth, toWest, toEast);
    this.#castQuarter(-1, width, toWest, toNorth, toSouth);
    this.#castQuarter(1, width, toEast, toNorth, toSouth);
    return this.#listLit();
  }

  /** Lights these tiles and no others, as an earlier cast did. */
  relight(tiles: readonly number[]): void {
    this.#lit.fill(0);
    for (const tile of tiles) {
      this.#light(tile);
    }
  }

  #castQuarter(
    strideAhead: number,
    strideAcross: number,
    roomAhead: number,
    roomBefore: number,
    roomAfter: number,
  ): void {
    this.#strideAhead = strideAhead;
    this.#strideAcross = strideAcross;
    this.#roomAhead = Math.min(roomAhead, this.#spans.length - 1);
    this.#roomBefore = roomBefore;
    this.#roomAfter = roomAfter;
    this.#scanRow(1, -1, 1, 1, 1);
  }

  /** The beam lies between two slopes, each so many tiles across for so many ahead. */
  #scanRow(
    ahead: number,
    fromAcross: number,
    fromAhead: number,
    toAcross: number,
    toAhead: number,
  ): void {
    if (ahead > this.#roomAhead) {
      return;
    }
    // The first and last tiles that the beam touches, with ties rounded inward.
    const span = this.#spans[ahead] ?? 0;
    const touchedFirst = Math.floor((2 * ahead * fromAcross + fromAhead) / (2 * fromAhead)) | 0;
    const touchedLast = Math.ceil((2 * ahead * toAcross - toAhead) / (2 * toAhead)) | 0;
    const first = Math.max(touchedFirst, (0 - Math.min(span, this.#roomBefore)) | 0);
    const last = Math.min(touchedLast, span, this.#roomAfter);
    const middle = this.#eye + ahead * this.#strideAhead;

    // The slope at which the gap that is open began.
    let gapAcross = fromAcross;
    let gapAhead = fromAhead;
    let isInGap = false;
    for (let across = first; across <= last; across++) {
      const tile = middle + across * this.#strideAcross;
      const opacity = this.#opacities[this.#tiles[tile] ?? 0];
      const isCenterLit =
        across * fromAhead >= ahead * fromAcross && across * toAhead <= ahead * toAcross;
      if (isCenterLit || opacity === SOLID) {
        this.#light(tile);
      }
      if (opacity === CLEAR) {
        isInGap = true;
        continue;
      }
      if (isInGap) {
        this.#scanRow(ahead + 1, gapAcross, gapAhead, 2 * across - 1, 2 * ahead);
      }
      isInGap = false;
      gapAcross = 2 * across + 1;
      gapAhead = 2 * ahead;
    }
    if (isInGap) {
      this.#scanRow(ahead + 1, gapAcross, gapAhead, toAcross, toAhead);
    }
  }

  #light(tile: number): void {
    this.#lit[tile >> 5] = (this.#lit[tile >> 5] ?? 0) | (1 << tile);
  }

  #listLit(): number[] {
    const tiles = this.#listed;
    let count = 0;
    for (let word = 0; word < this.#lit.length; word++) {
      let bits = this.#lit[word] ?? 0;
      while (bits !== 0) {
        const lowest = bits & -bits;
        tiles[count++] = 32 * word + 31 - Math.clz32(lowest);
        bits ^= lowest;
      }
    }
    return tiles.slice(0, count);
  }
}

function spansOf(radius: number): number[] {
  const spans: number[] = [];
  for (let ahead = 0; ahead <= radius; ahead++) {
    spans.push(Math.floor(Math.sqrt(radius * radius - ahead * ahead)) | 0);
  }
  return spans;
}
