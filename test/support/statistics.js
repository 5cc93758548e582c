import { expect } from "vitest";
import { tally } from "./drawing.js";

/** Within four standard errors. The seeds are fixed, so a pass is for good. */
export function expectShare(hits, total, share, what = "") {
  const margin = 4 * Math.sqrt((share * (1 - share)) / total);
  expect(Math.abs(hits / total - share), `${what}: ${hits} of ${total}`).toBeLessThan(margin);
}

/** Exactly these values occur, in about these shares. */
export function expectShares(values, shares) {
  const counts = tally(values);
  expect(Object.keys(counts).sort()).toEqual(Object.keys(shares).sort());
  for (const [value, share] of Object.entries(shares)) {
    expectShare(counts[value], values.length, share, value);
  }
}

export function expectUniform(values, choices) {
  expectShares(values, Object.fromEntries(choices.map((choice) => [choice, 1 / choices.length])));
}

export function range(low, high) {
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}
