import { stepsApart } from "../../../../engine/grid.js";
import { leastBy } from "../../../../engine/math.js";
import { struckByStep, tileOf } from "../../frame/reading.js";
import { has } from "../../frame/rulebook.js";
import { GRID } from "../../frame/terrain.js";
import type { CreatureView } from "../../frame/view.js";
import { costOfFight, harmAt, inOrderOfAttack, keepsAway, turnsToSlay } from "../estimates.js";
import { moveOnto } from "../navigator.js";
import { openSteps, type Situation, type Tactic } from "../situation.js";

/** A hunter that has not come in this many turns may never come, and one not reached never be. */
const LONGEST_WAIT = 20;
const LONGEST_PURSUIT = 60;

/** A fight is picked only if it takes at most this many turns, and this share of the hp left. */
const MOST_TURNS = 20;
const MOST_COST = 0.6;

interface Attack {
  readonly foe: CreatureView;
  readonly command: string | undefined;
}

/** The attacks on hunters that are open to the player, the best first. */
export function attacks(situation: Situation): Attack[] {
  const { view, here, hunters } = situation;
  const open: Attack[] = [];
  for (const foe of inOrderOfAttack(hunters)) {
    const tile = GRID.beside(here).find((beside) => struckByStep(view, beside) === foe);
    if (tile !== undefined && foe.intent?.type !== "guard") {
      open.push({ foe, command: moveOnto(here, tile) });
    }
  }
  return open;
}

export const strike: Tactic = (situation) => {
  const [best] = attacks(situation);
  if (best) {
    situation.memory.turnsWaited = 0;
  }
  return best?.command;
};

/** Goes to the hunters that will not come, by the way that marks and spears threaten least. */
export const closeIn: Tactic = (situation) => {
  const { view, here, hunters, navigator, memory } = situation;
  const stepsAway = (foe: CreatureView): number => stepsApart(foe, view.player);
  const nearest = leastBy(hunters, stepsAway);
  if (!nearest || stepsAway(nearest) === 1 || memory.turnsWaited >= LONGEST_PURSUIT) {
    return undefined;
  }
  const isOutreached = has(nearest, "reaching") && harmAt(view.player, [nearest]) > 0;
  if (!(isOutreached || keepsAway(nearest) || nearest.mood === "dazed")) {
    return undefined;
  }
  memory.turnsWaited++;
  const goal = tileOf(nearest);
  const clearStep = openSteps(situation).find((tile) => {
    const isNearer = GRID.steps(tile, goal) < GRID.steps(here, goal);
    return isNearer && GRID.stepsOffLine(tile, goal) > 0 && has(nearest, "shooting");
  });
  return moveOnto(here, clearStep) ?? navigator.toward(here, [goal]);
};

/** Whoever takes the last step is struck first, so that step is left to the hunter. */
export const awaitHunters: Tactic = ({ hunters, memory }) => {
  if (hunters.length === 0 || memory.turnsWaited >= LONGEST_WAIT) {
    return undefined;
  }
  memory.turnsWaited++;
  return "wait";
};

/** Goes after easy experience, as far as the tile where it was last seen. */
export const stalk: Tactic = (situation) => {
  const { view, here, navigator, memory, trip } = situation;
  if ((trip.isLate || trip.isHomeward) && view.player.xp > 0) {
    return undefined;
  }
  // Always the first seen, since a choice by distance could swing between two.
  const prey = view.creatures.find((creature) => {
    return creature.xp > 0 && isAwake(creature) && isEasyPrey(situation, creature);
  });
  if (prey && costOfFight(view.player, view.creatures.filter(isAwake)) >= view.player.hp) {
    memory.quarry = undefined;
  } else if (prey) {
    memory.quarry = tileOf(prey);
  } else if (memory.quarry === here) {
    memory.quarry = undefined;
  }
  return memory.quarry === undefined ? undefined : navigator.toward(here, [memory.quarry]);
};

function isAwake({ mood }: CreatureView): boolean {
  return mood !== "asleep";
}

export function isEasyPrey({ view: { player } }: Situation, creature: CreatureView): boolean {
  const isQuick = turnsToSlay(creature) <= MOST_TURNS;
  return isQuick && costOfFight(player, [creature]) <= player.hp * MOST_COST;
}
