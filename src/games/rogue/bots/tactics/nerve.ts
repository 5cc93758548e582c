import { clamp } from "../../../../engine/math.js";
import { Reckoning } from "../reckoning.js";
import type { Tactic } from "../situation.js";

/** It plans no farther ahead than this, and even the strongest turns back at the second. */
const HORIZON = 5;
const DEEPEST = 40;

/**
 * Two tactics for one game. The first goes before all others, and takes note of the foes met. The second
 * goes where a level is done with, and moves the goal: to this depth, or as far on as the odds allow.
 */
export function nerve(): { takeNote: Tactic; moveGoal: Tactic } {
  const reckoning = new Reckoning();
  let decidedAt = 0;
  return {
    takeNote({ view, trip }) {
      reckoning.note(view);
      if (decidedAt === 0) {
        // A practice game may have started below the first goal.
        trip.isHomeward = view.depth < view.deepest;
        trip.goalDepth = view.deepest + HORIZON;
      }
      return undefined;
    },
    moveGoal({ view, trip }) {
      if (trip.isHomeward || view.depth === decidedAt) {
        return undefined;
      }
      decidedAt = view.depth;
      const odds = view.depth < DEEPEST ? reckoning.odds(view) : 0;
      trip.isHomeward = odds < 1;
      trip.goalDepth =
        view.deepest + (trip.isHomeward ? 0 : 1 + clamp(Math.floor(odds), 1, HORIZON));
      return undefined;
    },
  };
}
