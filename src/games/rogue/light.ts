import { castSight } from "../../engine/sight.js";
import type { Level } from "./state.js";
import { blocksSight, GRID, LIGHT_RADIUS, UNKNOWN } from "./terrain.js";

/** What the player sees of a level now, and remembers of it. Frames share `visible` and `rows`. */
export class Light {
  readonly #level: Level;
  readonly #lit = new Uint8Array(GRID.size);
  #visible: readonly number[] = [];
  #rows: readonly string[] = [];
  /** Only these rows are drawn again. */
  readonly #staleRows = new Set<number>();

  constructor(level: Level) {
    this.#level = level;
    for (let y = 0; y < GRID.height; y++) {
      this.#staleRows.add(y);
    }
  }

  get visible(): readonly number[] {
    return this.#visible;
  }

  get rows(): readonly string[] {
    if (this.#staleRows.size > 0) {
      const rows = [...this.#rows];
      for (const y of this.#staleRows) {
        const tiles = this.#level.known.subarray(y * GRID.width, (y + 1) * GRID.width);
        // Spreading a byte array would go through its iterator, which is many times slower.
        rows[y] = Reflect.apply(String.fromCharCode, null, tiles);
      }
      this.#staleRows.clear();
      this.#rows = Object.freeze(rows);
    }
    return this.#rows;
  }

  isLit(tile: number): boolean {
    return this.#lit[tile] === 1;
  }

  shineFrom(eye: number): void {
    const { tiles } = this.#level;
    this.#lit.fill(0);
    castSight(
      GRID,
      eye,
      LIGHT_RADIUS,
      (tile) => blocksSight(tiles, tile),
      (tile) => this.#see(tile),
    );
    this.#visible = Object.freeze(this.#litAround(eye));
  }

  #see(tile: number): void {
    const { tiles, known } = this.#level;
    this.#lit[tile] = 1;
    if (known[tile] !== tiles[tile]) {
      known[tile] = tiles[tile] ?? UNKNOWN;
      this.#staleRows.add(GRID.y(tile));
    }
  }

  #litAround(eye: number): number[] {
    const center = GRID.pointOf(eye);
    const lit: number[] = [];
    for (let y = center.y - LIGHT_RADIUS; y <= center.y + LIGHT_RADIUS; y++) {
      for (let x = center.x - LIGHT_RADIUS; x <= center.x + LIGHT_RADIUS; x++) {
        const tile = GRID.tileAt(x, y);
        if (this.isLit(tile)) {
          lit.push(tile);
        }
      }
    }
    return lit;
  }
}
