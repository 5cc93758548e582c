// When to turn back. The prizes lie with the kings, so a trip is planned from one king to the next.
import { CONTENT } from "../../content/index.js";
import { hooksIn } from "../../frame/rulebook.js";
import type { Outlook } from "../outlook.js";
import type { Tactic } from "../situation.js";

const { kingEvery } = CONTENT.level;
const CROWN_DEPTH = CONTENT.riches.below;
/** Even the strongest turns back where the abyss begins. */
const DEEPEST = 20;

/**
 * What each of these adds to its confidence, and the confidence that it takes to go on. They are fitted to
 * the built-in content, by playing the climb from every depth of seeds 5,001 to 5,900.
 */
const WEIGHTS = { consumable: 0.1, depthAheadOfWrath: 0.3, attack: 0.3, defense: 0.12 };
const NEEDED = { atFirst: -2.5, onward: 0.7, toAKing: 2.2, pastAKing: 3 };
/** A diver's figures on leaving a level, less what it gains with each. */
const USUAL = { attack: 5.7, defense: 1.8, eachDepth: 2 };
/** With this much to spare, it saves its wrath for the king after the next. */
const TO_SPARE = 0.5;

function confidenceOf(view: Outlook): number {
  const { player, inventory, deepest, wrathDepth } = view;
  const supplies = inventory.filter(({ kind }) => kind === "consumable");
  // What curses add only makes up for them, and is lost with the treasure.
  const curses = new Set(inventory.flatMap(({ curse }) => curse ?? []));
  const gained = USUAL.eachDepth * deepest + hooksIn(view).mightOfCurse * curses.size;
  return (
    WEIGHTS.consumable * supplies.reduce((sum, { count }) => sum + count, 0) +
    WEIGHTS.depthAheadOfWrath * (deepest - wrathDepth) +
    WEIGHTS.attack * (player.attack - gained - USUAL.attack) +
    WEIGHTS.defense * (player.defense - gained - USUAL.defense)
  );
}

function neededAt(depth: number): number {
  if (depth < CROWN_DEPTH - kingEvery) {
    return NEEDED.atFirst;
  }
  if ((depth + 1) % kingEvery === 0) {
    return NEEDED.toAKing;
  }
  return depth >= CROWN_DEPTH && depth % kingEvery === 0 ? NEEDED.pastAKing : NEEDED.onward;
}

/** The next king, but none above the crown. */
function goalAfter(depth: number): number {
  return Math.max(CROWN_DEPTH, depth + kingEvery - (depth % kingEvery));
}

/**
 * Two tactics for one game. The first goes before all others, and sets the first goal. The second goes
 * where a level is done with, and moves the goal: to this depth, or on to a king.
 */
export function nerve(): { setGoal: Tactic; moveGoal: Tactic } {
  let decidedAt = 0;
  return {
    setGoal({ view, trip }) {
      if (decidedAt === 0) {
        // It may have taken over a game on the climb.
        trip.isHomeward = view.depth < view.deepest;
        trip.goalDepth = goalAfter(view.deepest);
      }
      return undefined;
    },
    moveGoal({ view, trip }) {
      const { deepest } = view;
      if (trip.isHomeward || view.depth < deepest || deepest === decidedAt) {
        return undefined;
      }
      decidedAt = deepest;
      const confidence = confidenceOf(view);
      const goal = goalAfter(deepest);
      const isBold = confidence > neededAt(goal) + TO_SPARE && goal < DEEPEST;
      trip.isHomeward = deepest >= DEEPEST || confidence < neededAt(deepest);
      trip.goalDepth = trip.isHomeward ? deepest : goal + (isBold ? kingEvery : 0);
      return undefined;
    },
  };
}
