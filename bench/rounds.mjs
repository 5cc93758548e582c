// Measures in alternating rounds, so that a noisy machine disturbs both sides of a ratio alike.
import { Bench } from "tinybench";

const ROUND_MILLISECONDS = 700;

/**
 * How many things a second `work` does.
 * @param {() => number} work Gives how many it did.
 */
export function rateOf(work) {
  let things = 0;
  const bench = new Bench({ time: ROUND_MILLISECONDS, iterations: 1, warmup: false, throws: true });
  bench.add(
    "work",
    () => {
      things += work();
    },
    { async: false },
  );
  const began = performance.now();
  bench.runSync();
  return (things * 1000) / (performance.now() - began);
}

/**
 * Gives each side's figures, round by round.
 * @param {readonly (() => number | Promise<number>)[]} sides
 * @param {{ rounds?: number, warmUps?: number }} counts The rounds to warm up are not kept.
 */
export async function alternate(sides, { rounds = 9, warmUps = 2 } = {}) {
  /** @type {number[][]} */
  const figures = sides.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, side] of sides.entries()) {
      const figure = await side();
      if (round >= 0) {
        figures[index]?.push(figure);
      }
    }
  }
  return figures;
}

/** @param {readonly number[]} figures */
export function percentile(figures, share = 0.5) {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length * share)] ?? Number.NaN;
}

/** @param {number} figure */
export function rounded(figure) {
  return figure.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

/**
 * @param {string} label
 * @param {string} finding
 */
export function report(label, finding) {
  console.log(`  ${label.padEnd(58)} ${finding}`);
}

/**
 * @param {string} label
 * @param {string} unit
 * @param {readonly number[]} ours
 * @param {readonly number[]} theirs
 */
export function reportRatio(label, unit, ours = [], theirs = []) {
  const ratios = ours.map((figure, round) => figure / (theirs[round] ?? Number.NaN));
  const range = `[${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}]`;
  const figures = `${rounded(percentile(ours))} beside ${rounded(percentile(theirs))} ${unit}`;
  report(label, `${rounded(percentile(ratios))} times ${range}: ${figures}`);
}

/**
 * Two kinds of work in this process. Each gives how many things it did.
 * @param {string} label
 * @param {() => number} ours
 * @param {() => number} theirs
 */
export async function compare(label, ours, theirs) {
  const [ourRates, theirRates] = await alternate([() => rateOf(ours), () => rateOf(theirs)]);
  reportRatio(label, "a second", ourRates, theirRates);
}
