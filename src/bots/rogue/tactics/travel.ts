import { roll } from "../../../engine/random.js";
import type { PlayerView } from "../../../games/rogue/frame.js";
import { GRID } from "../../../games/rogue/terrain.js";
import type { Tactic } from "../situation.js";

/** The share of its hp that the bot likes to have before it goes on. */
const RESTED = 0.8;

/** If this many turns past the deadline have brought no experience, there is none to be had. */
const LONGEST_PATROL = 3000;

export function isWeary({ hp, maxHp }: PlayerView): boolean {
  return hp < maxHp * RESTED;
}

export const rest: Tactic = ({ view, trip }) => {
  return isWeary(view.player) && !trip.isLate ? "wait" : undefined;
};

/** Each new level is seen whole, for its gear and its experience. */
export const explore: Tactic = ({ view, here, navigator, trip }) => {
  if (trip.isHomeward || view.depth < view.deepest) {
    return undefined;
  }
  const step = trip.isLate ? undefined : navigator.towardUnknown(here);
  if (step === undefined && view.depth === trip.goalDepth) {
    trip.isHomeward = true;
  }
  return step;
};

/** To leave with no experience is to lose, so it roams the first level until it meets some. */
export const patrol: Tactic = ({ view, here, level, navigator, notes, random, trip }) => {
  const isLeaving = trip.isHomeward && view.depth === 1;
  if (!isLeaving || view.player.xp > 0 || trip.turnsLate > LONGEST_PATROL) {
    return undefined;
  }
  while (notes.beat === undefined || !level.isOpen(notes.beat)) {
    notes.beat = roll(random, 0, GRID.size - 1);
  }
  const step = navigator.towardUnknown(here) ?? navigator.toward(here, [notes.beat]);
  if (step === undefined) {
    notes.beat = undefined;
  }
  return step ?? "wait";
};

/** Stairs that are not known yet, or not the way to them, are searched for. */
export const takeStairs: Tactic = ({ here, level, navigator, trip }) => {
  const way = trip.isHomeward ? "up" : "down";
  const stairs = level[way];
  if (stairs === here) {
    return way;
  }
  const step = stairs === undefined ? undefined : navigator.toward(here, [stairs]);
  return step ?? navigator.towardUnknown(here);
};
