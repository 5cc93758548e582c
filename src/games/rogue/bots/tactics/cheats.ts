// The boring ways to play. The rules are meant to make each of them lose to the diver.

import type { Tactic } from "../situation.js";
import { canOutrun, withdraw } from "./footwork.js";
import { isWeary } from "./rest.js";
import { roam } from "./travel.js";

/** About as long as it takes for all that is worth any experience to repopulate a level. */
export const CAMP_TURNS = 1000;
const DEEPEST_CAMP = 3;

/** From farther away, the blows on the way cost more than the rest brings. */
const DANCE_RANGE = 12;

/** Stays on a shallow level that has been cleared, for whatever repopulates it. */
export const camp: Tactic = (situation) => {
  const { view, memory, trip } = situation;
  const isCampsite = view.depth === view.deepest && view.depth <= DEEPEST_CAMP;
  if (trip.isHomeward || !isCampsite || memory.turnsCamped >= CAMP_TURNS) {
    return undefined;
  }
  memory.turnsCamped++;
  memory.turnsStalked = 0;
  return roam(situation);
};

/** Once hurt in a fight, takes the stairs up to heal out of the hunters' reach. */
export const danceUpstairs: Tactic = (situation) => {
  const { view, here, hunters, level, trip } = situation;
  const isOnNewGround = view.depth > 1 && view.depth === view.deepest;
  if (hunters.length === 0 || !isWeary(view.player) || !isOnNewGround || trip.isLate) {
    return undefined;
  }
  if (here === level.up) {
    return "up";
  }
  const isStairs = (tile: number): boolean => tile === level.up;
  return canOutrun(situation) ? withdraw(situation, isStairs, DANCE_RANGE) : undefined;
};

/** Above its goal, makes for the stairs down as soon as they are known, past hunters if it can. */
export const dive: Tactic = (situation) => {
  const { view, here, hunters, level, navigator, trip } = situation;
  const { down } = level;
  if (trip.isHomeward || view.depth >= trip.goalDepth || down === undefined) {
    return undefined;
  }
  if (here === down) {
    return "down";
  }
  return hunters.length > 0
    ? withdraw(situation, (tile) => tile === down)
    : navigator.toward(here, [down]);
};

/** Only while there are hunters, so that gear on the way is still picked up in peace. */
export const runPast: Tactic = (situation) => {
  return situation.hunters.length > 0 ? dive(situation) : undefined;
};
