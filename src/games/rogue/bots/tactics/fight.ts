import { stepsApart } from "../../../../engine/grid.js";
import { leastBy } from "../../../../engine/math.js";
import { struckByStep, tileOf } from "../../frame/reading.js";
import { has } from "../../frame/rulebook.js";
import { GRID } from "../../frame/terrain.js";
import type { CreatureView } from "../../frame/view.js";
import { levelsIn } from "../appraisal.js";
import { costOfFight, harmAt, inOrderOfAttack, keepsAway, turnsToSlay } from "../estimates.js";
import { moveOnto } from "../navigator.js";
import { openSteps, type Situation, type Tactic } from "../situation.js";

/** A hunter that has not come in this many turns may never come, and one not reached never be. */
export const LONGEST_WAIT = 24;
const LONGEST_PURSUIT = 60;

/** How long a hunter that has gone out of sight is waited for. */
const OUT_OF_SIGHT = 5;

/** A healer is worth going for if another would take this many turns even so, and from this far. */
const TOUGH_TURNS = 5;
const SUPPORT_RANGE = 6;

/** A fight is picked only if it takes at most this many turns, and this share of the hp left. */
const MOST_TURNS = 20;
const MOST_COST = 0.6;

/** How far a bot walks for a level's worth of experience, and for how long on one level at most. */
const STEPS_FOR_A_LEVEL = 100;
const LONGEST_STALK = 60;
/** The steps that it takes to gain one on a creature that runs. */
const STUMBLES_TO_CATCH = 3;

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
  const goal = tileOf(nearest);
  const step =
    has(nearest, "shooting") && !has(nearest, "rooted") && memory.turnsWaited < LONGEST_WAIT
      ? stepAtArcher(situation, goal)
      : navigator.toward(here, [goal]);
  memory.turnsWaited += step ? 1 : 0;
  return step;
};

/** Off its line, or along it if there is no way off. Otherwise it is left to come and look for a line. */
function stepAtArcher(situation: Situation, archer: number): string | undefined {
  const { here, navigator } = situation;
  const isOffLine = (tile: number): boolean => GRID.stepsOffLine(tile, archer) > 0;
  const steps = openSteps(situation);
  const nearer = steps.filter((tile) => GRID.steps(tile, archer) < GRID.steps(here, archer));
  const step = nearer.find((tile) => isOffLine(tile) || GRID.steps(tile, archer) === 1);
  if (step !== undefined || isOffLine(here)) {
    return moveOnto(here, step);
  }
  return navigator.toward(here, [archer]);
}

/** Goes straight for one that heals or raises others, when those would outlast the player. */
export const slaySupport: Tactic = (situation) => {
  const { view, here, hunters, level, navigator, memory } = situation;
  const isTough = (foe: CreatureView): boolean =>
    turnsToSlay({ ...foe, hp: foe.maxHp }) >= TOUGH_TURNS;
  const support = hunters.find((foe) => {
    const isHealer =
      has(foe, "healing") && hunters.some((other) => other !== foe && isTough(other));
    return (isHealer || has(foe, "summoning")) && !foe.king;
  });
  if (
    !support ||
    stepsApart(support, view.player) > SUPPORT_RANGE ||
    memory.turnsWaited >= LONGEST_WAIT
  ) {
    return undefined;
  }
  const goal = tileOf(support);
  const isClear = (tile: number): boolean => {
    const isTaken = view.creatures.some((other) => other !== support && tileOf(other) === tile);
    return level.isSafe(tile) && !isTaken && GRID.steps(tile, goal) < GRID.steps(here, goal);
  };
  const step = navigator.search(here, (tile) => tile === goal, isClear);
  if (step) {
    memory.turnsWaited = stepsApart(support, view.player) === 1 ? 0 : memory.turnsWaited + 1;
  }
  return step;
};

/** Whoever takes the last step is struck first, so that step is left to the hunter, even one out of sight. */
export const awaitHunters: Tactic = ({ view, turn, hunters, memory, trip }) => {
  const isLeavingThem = trip.isHomeward && memory.turnsWaited === 0;
  const isExpected = view.hunted && !isLeavingThem && turn - memory.huntersSeenAt <= OUT_OF_SIGHT;
  if ((hunters.length === 0 && !isExpected) || memory.turnsWaited >= LONGEST_WAIT) {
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
    return (
      isAwake(creature) && isWorthTheWalk(situation, creature) && isEasyPrey(situation, creature)
    );
  });
  if (prey && costOfFight(view.player, view.creatures.filter(isAwake)) >= view.player.hp) {
    memory.quarry = undefined;
  } else if (prey) {
    memory.quarry = tileOf(prey);
  } else if (memory.quarry === here) {
    memory.quarry = undefined;
  }
  if (memory.quarry === undefined) {
    return undefined;
  }
  memory.turnsStalked++;
  return navigator.toward(here, [memory.quarry]);
};

function isWorthTheWalk({ view: { player }, memory }: Situation, prey: CreatureView): boolean {
  const steps = stepsApart(prey, player) * (has(prey, "timid") ? STUMBLES_TO_CATCH : 1);
  const worth = levelsIn(prey.xp, player) * STEPS_FOR_A_LEVEL;
  const isNeeded = player.xp === 0 && prey.xp > 0;
  return isNeeded || (steps <= worth && memory.turnsStalked < LONGEST_STALK);
}

function isAwake({ mood }: CreatureView): boolean {
  return mood !== "asleep";
}

export function isEasyPrey({ view: { player } }: Situation, creature: CreatureView): boolean {
  const isQuick = turnsToSlay(creature) <= MOST_TURNS;
  return isQuick && costOfFight(player, [creature]) <= player.hp * MOST_COST;
}
