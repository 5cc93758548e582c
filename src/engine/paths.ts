import { type Grid, OFF_GRID } from "./grid.js";

const NO_TILES = new Int32Array(0);

/**
 * Walking distances from one tile. The search spreads only as far as the questions need, so all the
 * pursuers on a level share one, and it costs little while they are near.
 */
export class DistanceMap {
  readonly #grid: Grid;
  readonly #isWalkable: (tile: number) => boolean;
  /** Steps plus one, so that 0 is a tile not reached yet. */
  #marks = NO_TILES;
  /** The first `#count` are the tiles reached, in order of distance. */
  #reached = NO_TILES;
  #count = 0;
  #expanded = 0;

  constructor(grid: Grid, isWalkable: (tile: number) => boolean) {
    this.#grid = grid;
    this.#isWalkable = isWalkable;
  }

  /** Measures from `origin`. What is already known about that origin is kept. */
  from(origin: number): this {
    // Many are never asked anything, as in a clone that plays one turn.
    if (this.#marks === NO_TILES) {
      this.#marks = new Int32Array(this.#grid.size);
      this.#reached = new Int32Array(this.#grid.size);
    }
    if (this.#marks[origin] !== 1) {
      this.forget();
      this.#mark(origin, 1);
    }
    return this;
  }

  /** Drops all that was measured, for when other tiles have become walkable. */
  forget(): this {
    for (let index = 0; index < this.#count; index++) {
      this.#marks[this.#reached[index] ?? 0] = 0;
    }
    this.#count = 0;
    this.#expanded = 0;
    return this;
  }

  /** Infinity where there is no way. */
  stepsTo(tile: number): number {
    while (!this.#marks[tile]) {
      if (!this.#spread()) {
        return Number.POSITIVE_INFINITY;
      }
    }
    return (this.#marks[tile] ?? 0) - 1;
  }

  nearest(isWanted: (tile: number) => boolean): number | undefined {
    let index = 0;
    do {
      for (; index < this.#count; index++) {
        const tile = this.#reached[index] ?? OFF_GRID;
        if (isWanted(tile)) {
          return tile;
        }
      }
    } while (this.#spread());
    return undefined;
  }

  /** The tiles of a shortest walk, from `tile` back to the one beside the origin. Empty if none. */
  walkBack(tile: number): number[] {
    const walk: number[] = [];
    let at: number | undefined = Number.isFinite(this.stepsTo(tile)) ? tile : undefined;
    while (at !== undefined && at !== this.#reached[0]) {
      walk.push(at);
      at = this.#nearerThan(at);
    }
    return walk;
  }

  #nearerThan(tile: number): number | undefined {
    const mark = (this.#marks[tile] ?? 0) - 1;
    return this.#grid.beside(tile).find((next) => next !== OFF_GRID && this.#marks[next] === mark);
  }

  /** Reaches the neighbors of one more tile. False when there is none left. */
  #spread(): boolean {
    if (this.#expanded === this.#count) {
      return false;
    }
    const grid = this.#grid;
    const tile = this.#reached[this.#expanded] ?? 0;
    const mark = (this.#marks[tile] ?? 0) + 1;
    this.#expanded++;
    this.#reach(grid.north(tile), mark);
    this.#reach(grid.east(tile), mark);
    this.#reach(grid.south(tile), mark);
    this.#reach(grid.west(tile), mark);
    return true;
  }

  #reach(tile: number, mark: number): void {
    if (tile !== OFF_GRID && this.#marks[tile] === 0 && this.#isWalkable(tile)) {
      this.#mark(tile, mark);
    }
  }

  #mark(tile: number, mark: number): void {
    this.#marks[tile] = mark;
    this.#reached[this.#count] = tile;
    this.#count++;
  }
}

/** Numbers each set of joined walkable tiles from 1, in reading order. Other tiles get 0. */
export function labelRegions(grid: Grid, isWalkable: (tile: number) => boolean): Int32Array {
  const labels = new Int32Array(grid.size);
  const waiting: number[] = [];
  let label = 0;
  const join = (tile: number): void => {
    if (tile !== OFF_GRID && labels[tile] === 0 && isWalkable(tile)) {
      labels[tile] = label;
      waiting.push(tile);
    }
  };
  for (let first = 0; first < grid.size; first++) {
    if (labels[first] !== 0 || !isWalkable(first)) {
      continue;
    }
    label++;
    join(first);
    for (let tile = waiting.pop(); tile !== undefined; tile = waiting.pop()) {
      join(grid.north(tile));
      join(grid.east(tile));
      join(grid.south(tile));
      join(grid.west(tile));
    }
  }
  return labels;
}
