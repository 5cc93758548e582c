import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { hashText } from "./hash.js";
import { memoByIdentity } from "./memo.js";

/** A source of rolls. It is plain data, so that it is saved and cloned with the state that holds it. */
export interface Stream {
  words: readonly number[];
}

/** The text is hashed into all four words, because pure-rand's own seeding ties seed 7 to seed 8. */
export function createStream(seed: string, purpose: string): Stream {
  const key = `${purpose}\n${seed}`;
  return { words: [hashText(key, 0), hashText(key, 1), hashText(key, 2), hashText(key, 3)] };
}

/** A whole number from `low` to `high`, both included. */
export function roll(stream: Stream, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(stream.words);
  const value = uniformInt(generator, low, high);
  stream.words = generator.getState();
  // Most rolls are small, and one that is boxed slows every object that it is stored in.
  const small = value | 0;
  return small === value ? small : value;
}

export function chance(stream: Stream, percent: number): boolean {
  return roll(stream, 1, 100) <= percent;
}

export function pick<T>(stream: Stream, choices: readonly T[]): T {
  if (choices.length === 0) {
    throw new RangeError("there is nothing to pick from");
  }
  return choices[roll(stream, 0, choices.length - 1)] as T;
}

/** Takes one out of a heap whose order does not matter, in constant time. */
export function takeAt<T>(heap: T[], index: number): T {
  const taken = heap[index] as T;
  heap[index] = heap.at(-1) as T;
  heap.pop();
  return taken;
}

/** As `pick`, but the choice is taken out. */
export function draw<T>(stream: Stream, heap: T[]): T {
  return takeAt(heap, roll(stream, 0, heap.length - 1));
}

/** The keys of a table that have any weight, each with the sum of the weights up to its own. */
export type Odds<Key> = readonly { readonly key: Key; readonly upTo: number }[];

/** Of a table that never changes. Keys are taken in sorted order, so a table's own order is no rule. */
export function oddsOf<Key extends string, Row>(
  table: Readonly<Record<Key, Row>>,
  weightOf: (row: Row, key: Key) => number,
): Odds<Key> {
  const odds: { key: Key; upTo: number }[] = [];
  let upTo = 0;
  for (const [key, row] of sortedRowsOf(table) as [Key, Row][]) {
    const weight = weightOf(row, key);
    if (weight > 0) {
      upTo += weight;
      odds.push({ key, upTo });
    }
  }
  return odds;
}

export function pickByOdds<Key>(stream: Stream, odds: Odds<Key>): Key {
  const last = odds.at(-1);
  if (!last) {
    throw new RangeError("no row has any weight");
  }
  const rolled = roll(stream, 1, last.upTo);
  return (odds.find(({ upTo }) => rolled <= upTo) ?? last).key;
}

export function pickWeighted<Key extends string, Row>(
  stream: Stream,
  table: Readonly<Record<Key, Row>>,
  weightOf: (row: Row, key: Key) => number,
): Key {
  return pickByOdds(stream, oddsOf(table, weightOf));
}

const sortedRowsOf = memoByIdentity((table: object) => {
  return Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1));
});
