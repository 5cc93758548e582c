import { expect, test } from "vitest";
import { BotStats } from "../../../src/kit/simulation/bot-stats.js";
import {
  Histogram,
  Mean,
  pairedInterval,
  rateInterval,
} from "../../../src/kit/simulation/statistics.js";

const rounded = (interval) => interval.map((end) => Number(end.toFixed(4)));

test("Wilson's interval", () => {
  expect(rounded(rateInterval(50, 100))).toEqual([0.4038, 0.5962]);
  expect(rounded(rateInterval(0, 10))).toEqual([0, 0.2775]);
  expect(rounded(rateInterval(10, 10))).toEqual([0.7225, 1]);
  expect(rateInterval(0, 0)).toEqual([0, 1]);
});

test("a paired interval depends on the pairs that differ", () => {
  // The middle is 20 / 102, and the standard error the root of (41 - 400 / 102), over 102.
  expect(rounded(pairedInterval(30, 10, 100))).toEqual([0.0791, 0.3131]);
  expect(rounded(pairedInterval(0, 0, 998))).toEqual([-0.002, 0.002]);
});

test("a mean's interval is right for huge values too", () => {
  const mean = new Mean();
  mean.add(1e12 + 1);
  expect(mean.interval).toBeNull();
  mean.add(1e12 + 3);
  expect(mean.interval[1] - mean.value).toBeCloseTo(1.96, 2);
});

test("a histogram's bins are round, and its counts exact", () => {
  const histogram = new Histogram();
  for (let score = 0; score < 12_345; score++) {
    histogram.add(score);
  }
  expect(histogram.bins).toHaveLength(25);
  expect(histogram.bins[3]).toEqual({ from: 1500, to: 1999, games: 500 });
  expect(histogram.bins.at(-1)).toEqual({ from: 12_000, to: 12_499, games: 345 });
});

test("the stats of a bot do not grow with the games", () => {
  const stats = new BotStats("bot", "rival");
  const fault = { cause: "crash", message: "It died.", stderr: "oops" };
  for (let seed = 0; seed < 100_000; seed++) {
    const outcome = { result: seed % 2 ? "won" : "fault", score: seed, turns: 1 };
    stats.add({ seed }, seed % 2 ? outcome : { ...outcome, fault }, outcome);
  }
  expect(stats.results.faultReports).toEqual([{ ...fault, games: 50_000, seed: 0 }]);
  expect(JSON.stringify(stats.results).length).toBeLessThan(2500);
});
