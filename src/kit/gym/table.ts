// Things as rows of two arrays: NAME_ids, for embeddings, and NAME_figures, from -1 to 1.
import type { Block } from "./block.js";
import type { ObservedArray } from "./encoding.js";
import type { Vocabulary } from "./vocabulary.js";

/** A list of words takes `count` columns. */
type IdColumn<Thing> = readonly [
  name: string,
  vocabulary: Vocabulary,
  read: (thing: Thing) => string | readonly string[] | null | undefined,
  count?: number,
];

/** For a figure that is within bounds already: a flag or a share. */
export const AS_IS = 0;

/** Unless it is `AS_IS`, a figure x is given as x / (|x| + half). So `half` is the figure that gives 0.5. */
export type FigureColumn<Thing, Context> = readonly [
  name: string,
  half: number,
  read: (thing: Thing, context: Context) => number,
];

/** Its shape never changes. A new column goes at the end, where the widths leave room. */
export interface Table<Thing, Context> {
  readonly name: string;
  /** Without it there is one thing, and the arrays are flat. */
  readonly rows?: number;
  readonly idWidth: number;
  readonly figureWidth: number;
  readonly ids: readonly IdColumn<Thing>[];
  readonly figures: readonly FigureColumn<Thing, Context>[];
}

export function flag(condition: unknown): number {
  return condition ? 1 : 0;
}

/** Only a part that is the whole, or more, gives 1. */
export function share(part: number, whole: number): number {
  if (part <= 0) {
    return 0;
  }
  return part >= whole ? 1 : part / whole;
}

export function arraysOf<Thing, Context>(table: Table<Thing, Context>): ObservedArray[] {
  const rows = table.rows === undefined ? [] : [table.rows];
  const ids = table.ids.flatMap(([name, vocabulary, , count = 1]) => {
    return Array.from({ length: count }, () => ({ name, vocabulary }));
  });
  const figures = table.figures.map(([name, half]) => ({ name, half }));
  return [
    { name: `${table.name}_ids`, type: "uint8", shape: [...rows, table.idWidth], columns: ids },
    {
      name: `${table.name}_figures`,
      type: "float32",
      shape: [...rows, table.figureWidth],
      columns: figures,
    },
  ];
}

/** Keeps a table up to date, for all the games of a block. */
export class TableWriter<Thing, Context> {
  readonly #table: Table<Thing, Context>;
  readonly #rows: number;
  readonly #ids: Uint8Array;
  readonly #figures: Float32Array;
  // The figures' columns, taken apart: this is the innermost loop of a step.
  readonly #halves: Int32Array;
  readonly #readers: FigureColumn<Thing, Context>[2][];
  /** What each row holds. Frames share things that have not changed, and those keep their ids. */
  readonly #things: (Thing | undefined)[];
  /** By game: the rows from here on are empty. */
  readonly #ends: Uint8Array;

  constructor(table: Table<Thing, Context>, block: Block) {
    this.#table = table;
    this.#rows = table.rows ?? 1;
    this.#ids = block.uint8(`${table.name}_ids`);
    this.#figures = block.float32(`${table.name}_figures`);
    this.#halves = Int32Array.from(table.figures, ([, half]) => half);
    this.#readers = table.figures.map(([, , read]) => read);
    this.#things = new Array(block.games * this.#rows).fill(undefined);
    this.#ends = new Uint8Array(block.games);
  }

  /** A gap among the things leaves its row empty. Those past the last row are left out. */
  write(game: number, things: readonly (Thing | undefined)[], context: Context): void {
    const first = game * this.#rows;
    const end = Math.min(this.#rows, things.length);
    const oldEnd = this.#ends[game] ?? 0;
    for (let index = 0; index < end || index < oldEnd; index++) {
      const thing = index < end ? things[index] : undefined;
      const row = first + index;
      if (thing !== this.#things[row]) {
        this.#things[row] = thing;
        this.#replace(row, thing);
      }
      if (thing !== undefined) {
        this.#writeFigures(row * this.#table.figureWidth, thing, context);
      }
    }
    this.#ends[game] = end;
  }

  #replace(row: number, thing: Thing | undefined): void {
    const { idWidth, figureWidth } = this.#table;
    if (thing === undefined) {
      this.#ids.fill(0, row * idWidth, (row + 1) * idWidth);
      this.#figures.fill(0, row * figureWidth, (row + 1) * figureWidth);
    } else {
      this.#writeIds(row * idWidth, thing);
    }
  }

  #writeIds(start: number, thing: Thing): void {
    const ids = this.#ids;
    let at = start;
    for (const column of this.#table.ids) {
      const vocabulary = column[1];
      const value = column[2](thing);
      const end = at + (column[3] ?? 1);
      if (typeof value === "string") {
        ids[at++] = vocabulary.idOf(value);
      } else if (value) {
        for (let index = 0; index < value.length && at < end; index++) {
          ids[at++] = vocabulary.idOf(value[index]);
        }
      }
      while (at < end) {
        ids[at++] = 0;
      }
    }
  }

  #writeFigures(start: number, thing: Thing, context: Context): void {
    const figures = this.#figures;
    const halves = this.#halves;
    const readers = this.#readers;
    for (let column = 0; column < halves.length; column++) {
      const half = halves[column] ?? AS_IS;
      const value = readers[column]?.(thing, context) ?? 0;
      // With the choice around the division, V8 would box each result.
      figures[start + column] = value / (half === AS_IS ? 1 : Math.abs(value) + half);
    }
  }
}
