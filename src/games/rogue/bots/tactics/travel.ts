import { roll } from "../../../../engine/random.js";
import { GRID } from "../../frame/terrain.js";
import type { PlayerView } from "../../frame/view.js";
import type { Situation, Tactic } from "../situation.js";

/** Below this share of its hp the bot wants to heal, and on the climb it stops only below the second. */
const WEARY = 0.8;
const SPENT = 0.4;

/** If this many turns past the deadline have brought no experience or no hp, none is to be had. */
const MOST_DELAY = 3000;

export function isWeary({ hp, maxHp }: PlayerView): boolean {
  return hp < maxHp * WEARY;
}

export const rest: Tactic = ({ view, memory, trip }) => {
  const { hp, maxHp } = view.player;
  if (trip.isLate || (trip.isHomeward && view.depth < view.deepest)) {
    return hp < maxHp * SPENT && !view.hunted && trip.turnsLate < MOST_DELAY ? "wait" : undefined;
  }
  const isAboutToClimb = trip.isHomeward;
  memory.isResting = hp < maxHp && (memory.isResting || isAboutToClimb || isWeary(view.player));
  return memory.isResting ? "wait" : undefined;
};

/** Each new level is seen whole, for its gear and its experience. */
export const explore: Tactic = ({ view, here, navigator, trip }) => {
  const isDone = trip.isHomeward || trip.isLate || view.depth < view.deepest;
  return isDone ? undefined : navigator.towardUnknown(here);
};

/** Nothing more is to be done on this level, so if it is the goal, the climb begins. */
export const turnForHome: Tactic = ({ view, trip }) => {
  if (trip.isHomeward || view.depth !== trip.goalDepth) {
    return undefined;
  }
  trip.isHomeward = true;
  return undefined;
};

/** To leave with no experience is to lose, so it roams the first level until it meets some. */
export const patrol: Tactic = (situation) => {
  const { view, trip } = situation;
  const isLeaving = trip.isHomeward && view.depth === 1;
  const mustStay = isLeaving && view.player.xp === 0 && trip.turnsLate <= MOST_DELAY;
  return mustStay ? roam(situation) : undefined;
};

export function roam({ here, level, navigator, memory, random }: Situation): string {
  while (memory.beat === undefined || !level.isSafe(memory.beat)) {
    memory.beat = roll(random, 0, GRID.size - 1);
  }
  const step = navigator.towardUnknown(here) ?? navigator.toward(here, [memory.beat]);
  if (step === undefined) {
    memory.beat = undefined;
  }
  return step ?? "wait";
}

/** Stairs that are not known yet are searched for. Traps are crossed if there is no other way. */
export const takeStairs: Tactic = ({ here, level, navigator, trip }) => {
  const way = trip.isHomeward ? "up" : "down";
  const stairs = level[way];
  if (stairs === here) {
    return way;
  }
  const step = stairs === undefined ? undefined : navigator.toward(here, [stairs]);
  const isGoal = (tile: number): boolean => tile === stairs || level.bordersUnknown(tile);
  return (
    step ??
    navigator.towardUnknown(here) ??
    navigator.search(here, isGoal, (tile) => level.isOpen(tile))
  );
};
