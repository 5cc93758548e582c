// The explorer's own chart. `view.known` will not do, since it is cut to a window around the player.
import { Grid, type Point } from "../../../engine/grid.js";
import { EXIT, FLOOR, GOLD, WALL } from "../content/map/map.js";
import { LOOK_RANGE, type Patch, patchAt, UNSEEN } from "../frame/chart.js";
import type { DoomView } from "../frame/view.js";

/** Terrain is stored as its glyph's character code. */
export const TILE = {
  unseen: UNSEEN.charCodeAt(0),
  wall: WALL.charCodeAt(0),
  floor: FLOOR.charCodeAt(0),
  gold: GOLD.charCodeAt(0),
  exit: EXIT.charCodeAt(0),
  /** Stood on, so no wall, but hidden by the `P` from every LOOK so far. */
  trodden: "?".charCodeAt(0),
} as const;

export function isOpen(terrain: number): boolean {
  return terrain !== TILE.wall && terrain !== TILE.unseen;
}

export class KnownMap {
  /** Replaced as the known map grows, which gives every tile a new number. */
  grid = new Grid(0, 0);
  /** How many tiles are known to be open. */
  area = 0;
  #tiles = new Uint8Array(0);
  #corner: Point = { x: 0, y: 0 };
  readonly #margin: number;

  /** The grid reaches `margin` tiles beyond all that is charted, so no reader need mind its edge. */
  constructor(margin: number) {
    this.#margin = margin;
  }

  tileOf({ x, y }: Point): number {
    return this.grid.tileAt(x - this.#corner.x, y - this.#corner.y);
  }

  terrainOf(tile: number): number {
    return this.#tiles[tile] ?? TILE.unseen;
  }

  /** Takes in what a view shows. Gives whether anything has changed, be it only the grid. */
  learn({ known, player }: DoomView, hasMissedTurns: boolean): boolean {
    const { grid } = this;
    // Only after turns that it has not seen can news lie farther away than a LOOK reaches.
    const reach = hasMissedTurns ? reachOf(known, player) : LOOK_RANGE;
    this.#makeRoom(player, reach + this.#margin);
    let hasChanged = this.grid !== grid;
    for (let y = player.y - reach; y <= player.y + reach; y++) {
      for (let x = player.x - reach; x <= player.x + reach; x++) {
        const glyph = patchAt(known, { x, y });
        if (glyph !== UNSEEN && this.#chart({ x, y }, glyph.charCodeAt(0))) {
          hasChanged = true;
        }
      }
    }
    const isUncharted = this.terrainOf(this.tileOf(player)) === TILE.unseen;
    return isUncharted ? this.#chart(player, TILE.trodden) : hasChanged;
  }

  #chart(point: Point, terrain: number): boolean {
    const tile = this.tileOf(point);
    const old = this.terrainOf(tile);
    this.#tiles[tile] = terrain;
    if (isOpen(terrain) && !isOpen(old)) {
      this.area++;
    }
    return terrain !== old;
  }

  /** The grid grows by half or more at a time, so that copying costs little for each turn. */
  #makeRoom({ x, y }: Point, reach: number): void {
    const { width, height } = this.grid;
    const old = width === 0 ? { x, y } : this.#corner;
    const growth = (lack: number, side: number): number => (lack > 0 ? lack + (side >> 1) : 0);
    const west = growth(old.x - (x - reach), width);
    const east = growth(x + reach + 1 - (old.x + width), width);
    const north = growth(old.y - (y - reach), height);
    const south = growth(y + reach + 1 - (old.y + height), height);
    if (west + east + north + south === 0) {
      return;
    }
    const grid = new Grid(west + width + east, north + height + south);
    const tiles = new Uint8Array(grid.size).fill(TILE.unseen);
    for (let row = 0; row < height; row++) {
      const oldRow = this.#tiles.subarray(row * width, (row + 1) * width);
      tiles.set(oldRow, grid.tileAt(west, north + row));
    }
    this.grid = grid;
    this.#tiles = tiles;
    this.#corner = { x: old.x - west, y: old.y - north };
  }
}

/** How far a patch may stretch from a point, in any one direction. */
function reachOf({ x, y, rows }: Patch, from: Point): number {
  if (rows[0] === undefined) {
    return LOOK_RANGE;
  }
  return Math.max(from.x - x, x + rows[0].length - from.x, from.y - y, y + rows.length - from.y);
}
