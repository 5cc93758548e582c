import { expect, test } from "vitest";
import { TRIALS } from "../../src/games/rogue/content/trials/index.js";
import { writeTrial } from "../../src/games/rogue/content/trials/write.js";
import { check } from "../support/trials.js";

/** So that to check them all stays quick. */
const MOST_POSITIONS = 25_000;

test.each(Object.keys(TRIALS))("the solver finds the par that %s states", (id) => {
  const { verdict } = check(writeTrial(TRIALS[id]));
  expect(verdict.solution).toHaveLength(TRIALS[id].par);
  expect(verdict.positions).toBeLessThan(MOST_POSITIONS);
});
