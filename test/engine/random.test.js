import { expect, test } from "vitest";
import { createStream, pickWeighted, roll } from "../../src/engine/random.js";
import { seeds } from "../support/drawing.js";
import { expectShares, expectUniform, range } from "../support/statistics.js";

test("the first rolls of neighboring seeds are independent", () => {
  const firsts = seeds(50_001).map((seed) => roll(createStream(String(seed), "test"), 0, 5));
  const pairs = firsts.slice(1).map((value, index) => firsts[index] * 6 + value);
  expectUniform(pairs, range(0, 35));
});

test("two purposes of one seed are independent", () => {
  const pairs = seeds(20_000).map((seed) => {
    const first = (purpose) => roll(createStream(String(seed), purpose), 0, 3);
    return first("level 1") * 4 + first("level 2");
  });
  expectUniform(pairs, range(0, 15));
});

test("a weighted pick follows the weights, whatever the table's order", () => {
  const picks = (table) => {
    const stream = createStream("1", "test");
    return seeds(5000).map(() => pickWeighted(stream, table, (weight) => weight));
  };
  expectShares(picks({ a: 1, b: 0, c: 3 }), { a: 0.25, c: 0.75 });
  expect(picks({ c: 3, a: 1, b: 0 })).toEqual(picks({ a: 1, b: 0, c: 3 }));
});
