import { roll } from "../../../../engine/random.js";
import { GRID } from "../../frame/terrain.js";
import type { Situation, Tactic } from "../situation.js";
import { MOST_DELAY } from "./rest.js";

/** Once it knows the stairs down, a bot goes this far out of its way to see more, and at its goal twice as far. */
const DETOUR = 30;
const ANY_DETOUR = 9999;

/** Each new level is searched for its gear, its tombs and its experience, but not to the last corner. */
export const explore: Tactic = ({ view, here, level, navigator, trip }) => {
  if (trip.isHomeward || trip.isLate || view.depth < view.deepest) {
    return undefined;
  }
  const detour = view.depth === trip.goalDepth ? 2 * DETOUR : DETOUR;
  return navigator.towardUnknown(here, level.down === undefined ? ANY_DETOUR : detour);
};

/** Nothing more is to be done on this level, so if it is the goal, the climb begins. */
export const turnForHome: Tactic = ({ view, memory, trip }) => {
  memory.isCleared = true;
  trip.isHomeward ||= view.depth === trip.goalDepth;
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
