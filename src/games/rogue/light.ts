import { castSight } from "../../engine/sight.js";
import type { Level } from "./state.js";
import { blocksSight, GRID, UNKNOWN, WALL } from "./terrain.js";

/** What the player sees of a level now, and remembers of it. Frames share `visible` and `rows`. */
export class Light {
  readonly #level: Level;
  readonly #onLearn: (tile: number) => void;
  readonly #lit = new Uint8Array(GRID.size);
  #visible: readonly number[] = [];
  #rows: readonly string[] = [];
  /** Only these rows are drawn again. */
  readonly #staleRows = new Set<number>();

  constructor(level: Level, onLearn: (tile: number) => void) {
    this.#level = level;
    this.#onLearn = onLearn;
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

  shineFrom(eye: number, radius: number): void {
    const { tiles } = this.#level;
    this.#lit.fill(0);
    castSight(
      GRID,
      eye,
      radius,
      (tile) => blocksSight(tiles, tile),
      (tile, isMutual) => {
        // One can stand in a door, so it must be seen only by those whom it would show.
        if (isMutual || tiles[tile] === WALL) {
          this.#lit[tile] = 1;
          this.#learn(tile);
        }
      },
    );
    this.#visible = Object.freeze(this.#litAround(eye, radius));
  }

  /** Makes known all that could ever be seen: the open tiles, and the walls around them. */
  revealAll(): void {
    this.#level.tiles.forEach((terrain, tile) => {
      if (terrain === WALL) {
        return;
      }
      const { x, y } = GRID.pointOf(tile);
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) {
          this.#learn(GRID.tileAt(x + dx, y + dy));
        }
      }
    });
  }

  #learn(tile: number): void {
    const { tiles, known } = this.#level;
    if (known[tile] !== tiles[tile]) {
      known[tile] = tiles[tile] ?? UNKNOWN;
      this.#staleRows.add(GRID.y(tile));
      this.#onLearn(tile);
    }
  }

  #litAround(eye: number, radius: number): number[] {
    const center = GRID.pointOf(eye);
    const lit: number[] = [];
    for (let y = center.y - radius; y <= center.y + radius; y++) {
      for (let x = center.x - radius; x <= center.x + radius; x++) {
        const tile = GRID.tileAt(x, y);
        if (this.isLit(tile)) {
          lit.push(tile);
        }
      }
    }
    return lit;
  }
}
