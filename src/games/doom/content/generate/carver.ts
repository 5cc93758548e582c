import { Grid, type Point } from "../../../../engine/grid.js";
import { chance, type Stream } from "../../../../engine/random.js";

/** The inside of a map while it is being dug. It starts as solid rock; the border is added last. */
export class Carver {
  readonly grid: Grid;
  /** 1 where a tile has been dug. */
  readonly dug: Uint8Array;

  constructor(width: number, height: number) {
    this.grid = new Grid(width, height);
    this.dug = new Uint8Array(this.grid.size);
  }

  /** The rectangle between two corners. */
  dig(a: Point, b: Point): void {
    const left = Math.min(a.x, b.x);
    const right = Math.max(a.x, b.x);
    for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
      this.dug.fill(1, this.grid.tileAt(left, y), this.grid.tileAt(right, y) + 1);
    }
  }

  /** A way with one bend at most. */
  digCorridor(random: Stream, from: Point, to: Point): void {
    const bend = chance(random, 50) ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
    this.dig(from, bend);
    this.dig(bend, to);
  }

  /** All that is dug, once enough rock beside it has been dug too to make `least` tiles. */
  widenTo(least: number): number[] {
    const tiles: number[] = [];
    this.dug.forEach((isDug, tile) => {
      if (isDug) {
        tiles.push(tile);
      }
    });
    for (let next = 0; next < tiles.length && tiles.length < least; next++) {
      for (const beside of this.grid.beside(tiles[next] ?? 0)) {
        if (this.dug[beside] === 0) {
          this.dug[beside] = 1;
          tiles.push(beside);
        }
      }
    }
    return tiles;
  }
}
