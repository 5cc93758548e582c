// The boring ways to play. The rules are meant to make each of them lose to the diver.

import type { Tactic } from "../situation.js";
import { withdraw } from "./footwork.js";
import { isWeary, roam } from "./travel.js";

/** Long enough for a level to repopulate many times over. */
export const CAMP_TURNS = 2000;

/** Stays on a level that has been cleared, for whatever repopulates it. */
export const camp: Tactic = (situation) => {
  const { view, notes, trip } = situation;
  if (trip.isHomeward || view.depth < view.deepest || notes.turnsCamped >= CAMP_TURNS) {
    return undefined;
  }
  notes.turnsCamped++;
  return roam(situation);
};

/** Once hurt in a fight, takes the stairs up to heal out of the hunters' reach. */
export const danceUpstairs: Tactic = (situation) => {
  const { view, here, hunters, level, trip } = situation;
  const isOnNewGround = view.depth > 1 && view.depth === view.deepest;
  if (hunters.length === 0 || !isWeary(view.player) || !isOnNewGround || trip.isLate) {
    return undefined;
  }
  return here === level.up ? "up" : withdraw(situation, (tile) => tile === level.up);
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
