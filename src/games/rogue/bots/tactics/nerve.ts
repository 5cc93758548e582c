// When to turn back. The prizes lie with the kings, so a trip is planned from one king to the next.
import { CONTENT } from "../../content/index.js";
import { Reckoning } from "../reckoning.js";
import type { Tactic } from "../situation.js";

const { kingEvery } = CONTENT.level;
const CROWN_DEPTH = CONTENT.riches.below;
/** Even the strongest turns back where the abyss begins. */
const DEEPEST = 20;

/** The confidence that it takes to go on, by the stretch of the way. */
const NEEDED = { atFirst: 0.5, forTheCrown: 2, pastAKing: 3.8, betweenKings: 1.5 };
/** With this much to spare, it saves its wrath for the king after the next. */
const TO_SPARE = 0.5;

function neededAt(depth: number): number {
  if (depth < CROWN_DEPTH) {
    return depth < CROWN_DEPTH - kingEvery ? NEEDED.atFirst : NEEDED.forTheCrown;
  }
  return depth % kingEvery === 0 ? NEEDED.pastAKing : NEEDED.betweenKings;
}

function nextGoal(depth: number): number {
  return Math.max(CROWN_DEPTH, depth + kingEvery - (depth % kingEvery));
}

/**
 * Two tactics for one game. The first goes before all others, and takes note of the foes met. The second
 * goes where a level is done with, and moves the goal: to this depth, or on to a king.
 */
export function nerve(): { takeNote: Tactic; moveGoal: Tactic } {
  const reckoning = new Reckoning();
  let decidedAt = 0;
  return {
    takeNote({ view, trip }) {
      reckoning.note(view);
      if (decidedAt === 0) {
        // It may have taken over a game on the climb.
        trip.isHomeward = view.depth < view.deepest;
        trip.goalDepth = nextGoal(view.deepest);
      }
      return undefined;
    },
    moveGoal({ view, trip }) {
      const { deepest } = view;
      if (trip.isHomeward || view.depth < deepest || deepest === decidedAt) {
        return undefined;
      }
      decidedAt = deepest;
      const confidence = reckoning.confidence(view);
      const goal = nextGoal(deepest);
      const isBold = confidence > neededAt(goal) + TO_SPARE && goal < DEEPEST;
      trip.isHomeward = deepest >= DEEPEST || confidence < neededAt(deepest);
      trip.goalDepth = trip.isHomeward ? deepest : goal + (isBold ? kingEvery : 0);
      return undefined;
    },
  };
}
