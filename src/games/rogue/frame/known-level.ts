import { unfrozen } from "../../../engine/freeze.js";
import { type Direction, OFF_GRID } from "../../../engine/grid.js";
import { DOWN_STAIRS, GRID, isSafe, isWalkable, UNKNOWN, UP_STAIRS } from "./terrain.js";

/** The terrain of `view.map`, as a flat array, for whoever finds ways by what the player knows. */
export class KnownLevel {
  up: number | undefined;
  down: number | undefined;
  /** Goes up whenever more is known, so that others can tell whether their findings still hold. */
  version = 0;
  readonly #tiles = new Uint8Array(GRID.size).fill(UNKNOWN);
  #map: readonly string[] = [];
  readonly #rows: string[] = [];

  /** Frames share the rows that have not changed, so most turns read nothing. */
  read(rows: readonly string[]): void {
    if (rows === this.#map) {
      return;
    }
    unfrozen(rows).forEach((row, y) => {
      if (row !== this.#rows[y]) {
        this.#readRow(row, GRID.tileAt(0, y));
        this.#rows[y] = row;
      }
    });
    this.#map = rows;
  }

  isOpen(tile: number): boolean {
    return isWalkable(this.#tiles, tile);
  }

  /** Whether it is open, and neither a trap nor a seal. */
  isSafe(tile: number): boolean {
    return isSafe(this.#tiles, tile);
  }

  /** One of the codes in `terrain.ts`. */
  terrainAt(tile: number): number {
    return this.#tiles[tile] ?? UNKNOWN;
  }

  /** Whether standing here would show something new. */
  bordersUnknown(tile: number): boolean {
    return GRID.beside(tile).some((next) => next !== OFF_GRID && this.#tiles[next] === UNKNOWN);
  }

  /** Whether it has walls on opposite sides, so that creatures must come one behind another. */
  isCorridor(tile: number): boolean {
    const isWall = (way: Direction): boolean => !isWalkable(this.#tiles, GRID.neighbor(tile, way));
    return (isWall("n") && isWall("s")) || (isWall("e") && isWall("w"));
  }

  #readRow(row: string, firstTile: number): void {
    this.version++;
    for (let x = 0; x < row.length; x++) {
      const terrain = row.charCodeAt(x);
      this.#tiles[firstTile + x] = terrain;
      if (terrain === UP_STAIRS) {
        this.up = firstTile + x;
      } else if (terrain === DOWN_STAIRS) {
        this.down = firstTile + x;
      }
    }
  }
}
