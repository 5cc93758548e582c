import { unfrozen } from "../../../engine/freeze.js";
import { Sight } from "../../../engine/sight.js";
import { GRID, OPACITIES, UNKNOWN, WALL } from "../frame/terrain.js";
import type { Level } from "./state.js";

/** What the player sees of a level now, and remembers of it. Frames share `visible` and `rows`. */
export class Light {
  readonly #level: Level;
  readonly #onLearn: (tile: number) => void;
  readonly #sight: Sight;
  #visible: readonly number[] = [];
  #seenFrom: Map<number, readonly number[]> | undefined;
  #rows: readonly string[] = [];
  readonly #rowCodes = new Array<number>(GRID.width).fill(UNKNOWN);
  /** A bit for each row that has to be drawn again. */
  #staleRows = (1 << GRID.height) - 1;

  /** `original` is that of the level which this one is a copy of. */
  constructor(level: Level, onLearn: (tile: number) => void, original?: Light) {
    this.#level = level;
    this.#onLearn = onLearn;
    this.#sight = new Sight(GRID, level.tiles, OPACITIES);
    if (original) {
      this.#rows = original.rows;
      this.#staleRows = 0;
    }
  }

  get visible(): readonly number[] {
    return this.#visible;
  }

  get rows(): readonly string[] {
    if (this.#staleRows !== 0) {
      const rows = [...this.#rows];
      for (let y = 0; y < GRID.height; y++) {
        if (this.#staleRows & (1 << y)) {
          rows[y] = this.#drawRow(y);
        }
      }
      this.#staleRows = 0;
      this.#rows = Object.freeze(rows);
    }
    return this.#rows;
  }

  isLit(tile: number): boolean {
    return this.#sight.isLit(tile);
  }

  /** For when the terrain or the radius may have changed. */
  shineFrom(eye: number, radius: number): void {
    this.#seenFrom = undefined;
    this.#cast(eye, radius);
  }

  /** As `shineFrom`, if nothing but the eye has moved. A third of all steps are onto a tile trodden before. */
  carryTo(eye: number, radius: number): void {
    this.#seenFrom ??= new Map();
    const visible = this.#seenFrom.get(eye);
    if (visible) {
      this.#sight.relight(unfrozen(visible));
      this.#visible = visible;
    } else {
      this.#cast(eye, radius);
      this.#seenFrom.set(eye, this.#visible);
    }
  }

  #cast(eye: number, radius: number): void {
    const visible = this.#sight.castFrom(eye, radius);
    const { tiles, known } = this.#level;
    for (const tile of visible) {
      if (known[tile] !== tiles[tile]) {
        this.#learn(tile);
      }
    }
    this.#visible = Object.freeze(visible);
  }

  /** Makes known all that could ever be seen. */
  revealAll(): void {
    const { tiles } = this.#level;
    tiles.forEach((terrain, tile) => {
      if (terrain !== WALL) {
        this.#learnAround(tile);
      }
    });
  }

  /** Makes known these open tiles, and the walls around them. */
  reveal(tiles: readonly number[]): void {
    for (const tile of tiles) {
      this.#learnAround(tile);
    }
  }

  #learnAround(tile: number): void {
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        this.#learn(GRID.tileAt(GRID.x(tile) + dx, GRID.y(tile) + dy));
      }
    }
  }

  /** From a plain list, since to spread a byte array goes through its iterator, which is slow. */
  #drawRow(y: number): string {
    const { known } = this.#level;
    const codes = this.#rowCodes;
    const first = y * GRID.width;
    for (let x = 0; x < codes.length; x++) {
      codes[x] = known[first + x] ?? UNKNOWN;
    }
    return String.fromCharCode(...codes);
  }

  #learn(tile: number): void {
    const { tiles, known } = this.#level;
    if (known[tile] !== tiles[tile]) {
      known[tile] = tiles[tile] ?? UNKNOWN;
      this.#staleRows |= 1 << GRID.y(tile);
      this.#onLearn(tile);
    }
  }
}
