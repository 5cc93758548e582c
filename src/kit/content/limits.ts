// What a YAML file may hold. Each keeps the time and memory of reading it small.
import { withCommas } from "../../engine/text.js";
import { Refusal } from "./slips.js";

const LIMITS = {
  levels: { most: 20, what: "levels of nesting" },
  // The library keeps objects for each of these two, before any value can be counted.
  lines: { most: 100_000, what: "lines" },
  tokens: { most: 150_000, what: "keys, values and signs such as commas" },
  // A few lines of aliases can stand for millions.
  values: { most: 100_000, what: "values, with any aliases written out" },
  characters: { most: 5_000_000, what: "characters, with any aliases written out" },
  // The library searches them all for each alias.
  references: { most: 10_000, what: "anchors and aliases, with those inside aliases" },
};

/** Throws a Refusal. */
export function checkLimit(limit: keyof typeof LIMITS, count: number, offset: number): void {
  const { most, what } = LIMITS[limit];
  if (count > most) {
    throw new Refusal("too-large", `this is over the limit of ${withCommas(most)} ${what}`, offset);
  }
}
