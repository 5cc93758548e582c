// The arrays of many games in one buffer, which goes to Python as it is.

export interface ArraySpec {
  readonly name: string;
  /** As NumPy calls it. */
  readonly type: keyof typeof BYTES;
  /** Of one game's part. */
  readonly shape: readonly number[];
}

const BYTES = { float64: 8, float32: 4, uint8: 1, int8: 1 } as const;

interface Placed {
  readonly spec: ArraySpec;
  readonly offset: number;
  /** The elements of one game's part. */
  readonly length: number;
}

/** Array follows array, and within each, game follows game. */
export class Block {
  readonly games: number;
  readonly bytes: Uint8Array;
  readonly #arrays = new Map<string, Placed>();

  constructor(specs: readonly ArraySpec[], games: number) {
    let offset = 0;
    // The widest come first, so that every array is aligned.
    for (const spec of specs.toSorted((a, b) => BYTES[b.type] - BYTES[a.type])) {
      const length = spec.shape.reduce((product, side) => product * side, 1);
      this.#arrays.set(spec.name, { spec, offset, length });
      offset += games * length * BYTES[spec.type];
    }
    this.games = games;
    this.bytes = new Uint8Array(offset);
  }

  /** In the order in which they lie. */
  get specs(): ArraySpec[] {
    return [...this.#arrays.values()].map(({ spec }) => spec);
  }

  /** The whole of one array, for all games. */
  uint8(name: string): Uint8Array {
    return new Uint8Array(...this.#place(name));
  }

  float32(name: string): Float32Array {
    return new Float32Array(...this.#place(name));
  }

  float64(name: string): Float64Array {
    return new Float64Array(...this.#place(name));
  }

  #place(name: string): [buffer: ArrayBufferLike, offset: number, length: number] {
    const placed = this.#arrays.get(name);
    if (!placed) {
      throw new RangeError(`there is no array "${name}"`);
    }
    return [this.bytes.buffer, placed.offset, placed.length * this.games];
  }

  /** A block of only these games. */
  select(games: readonly number[]): Block {
    const selected = new Block(this.specs, games.length);
    for (const [place, game] of games.entries()) {
      this.copy(game, selected, place);
    }
    return selected;
  }

  /** Copies one game's part to a block of the same arrays. */
  copy(game: number, target: Block, targetGame: number): void {
    for (const [name, { spec, offset, length }] of this.#arrays) {
      const size = length * BYTES[spec.type];
      const start = offset + game * size;
      const place = (target.#arrays.get(name)?.offset ?? 0) + targetGame * size;
      target.bytes.set(this.bytes.subarray(start, start + size), place);
    }
  }
}
