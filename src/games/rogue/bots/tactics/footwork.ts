// Where to stand in a fight.
import { stepsApart } from "../../../../engine/grid.js";
import { isAwakeFoe, marks, struckByStep, tileOf, wears } from "../../frame/reading.js";
import { has } from "../../frame/rulebook.js";
import { GRID, WATER } from "../../frame/terrain.js";
import { costOfFight, diesToNextAttack, harmAt } from "../estimates.js";
import { moveOnto } from "../navigator.js";
import { canWalk, openSteps, type Situation, type Tactic } from "../situation.js";
import { attacks, keepsAway } from "./fight.js";
import { isWeary } from "./travel.js";

/** Against several, a corridor is sought if the fight would take this share, and if one is this near. */
const WORTH_A_CORRIDOR = 0.2;
const CORRIDOR_RANGE = 8;
const SHORE_RANGE = 3;
const OUT_OF_MIND = 12;

/** A dodge costs a blow, so it must leave at most this share of the harm, and lead to one in time. */
const WORTH_A_STEP = 0.6;
const LONGEST_DANCE = 12;

/** Answers an announced attack: slays whoever announced it, or steps to where it hurts less. */
export const dodge: Tactic = (situation) => {
  const { view, here, hunters, memory } = situation;
  const announcers = hunters.filter((foe) => {
    const isWeb = foe.intent?.type === "web" && marks(foe.intent, view.player);
    return foe.intent && (isWeb || harmAt(view.player, [foe]) > 0);
  });
  if (announcers.length === 0) {
    return undefined;
  }
  const kill = attacks(situation).find(({ foe }) => {
    return announcers.includes(foe) && diesToNextAttack(foe);
  });
  if (kill) {
    return kill.command;
  }
  const step = safestStep(situation);
  const danger = dangerAt(situation, here);
  const isGettingNowhere = memory.turnsWaited >= LONGEST_DANCE && danger < view.player.hp;
  if (step === undefined || isGettingNowhere || dangerAt(situation, step) > danger * WORTH_A_STEP) {
    return undefined;
  }
  memory.turnsWaited++;
  return moveOnto(here, step);
};

/** Of steps that are as safe, one that foils a blink comes first, and then one that gives no ground. */
export function safestStep(situation: Situation): number | undefined {
  const { hunters } = situation;
  const tiebreak = (tile: number): number => {
    const place = GRID.pointOf(tile);
    const foils = hunters.some((foe) => foe.intent?.type === "blink" && marks(foe.intent, place));
    return foils ? 0 : Math.min(...hunters.map((foe) => stepsApart(foe, place)));
  };
  const [best] = openSteps(situation).toSorted((a, b) => {
    return dangerAt(situation, a) - dangerAt(situation, b) || tiebreak(a) - tiebreak(b);
  });
  return best;
}

/** A web does no harm itself, but costs about two blows. */
function dangerAt({ view, hunters }: Situation, tile: number): number {
  const place = GRID.pointOf(tile);
  const spider = hunters.find((foe) => foe.intent?.type === "web" && marks(foe.intent, place));
  return harmAt(place, hunters) + (spider && !wears(view, "deflect") ? 2 * spider.damageToYou : 0);
}

export const leaveWater: Tactic = (situation) => {
  const { view, here, hunters, level, memory } = situation;
  if (hunters.length === 0 || level.terrainAt(here) !== WATER || wears(view, "featherlight")) {
    return undefined;
  }
  if (memory.turnsWaited >= LONGEST_DANCE || hunters.some(keepsAway)) {
    return undefined;
  }
  memory.turnsWaited++;
  return withdraw(situation, (tile) => level.terrainAt(tile) !== WATER, SHORE_RANGE);
};

export const fallBackToCorridor: Tactic = (situation) => {
  const { view, here, hunters, level, trip } = situation;
  const { player } = view;
  if (hunters.length < 2 || trip.isLate || level.isCorridor(here) || !canOutrun(situation)) {
    return undefined;
  }
  if (hunters.some(keepsAway) || costOfFight(player, hunters) < player.hp * WORTH_A_CORRIDOR) {
    return undefined;
  }
  return withdraw(situation, (tile) => level.isCorridor(tile), CORRIDOR_RANGE);
};

/** Hurt, and with foes about that have not noticed or have been scared off, it rests elsewhere. */
export const slipAway: Tactic = (situation) => {
  const { view, trip } = situation;
  if (trip.isHomeward || trip.isLate || !isWeary(view.player)) {
    return undefined;
  }
  const foes = view.creatures.filter(isAwakeFoe);
  if (costOfFight(view.player, foes) < view.player.hp) {
    return undefined;
  }
  const isFar = (tile: number): boolean => {
    return foes.every((foe) => GRID.steps(tile, tileOf(foe)) >= OUT_OF_MIND);
  };
  return withdraw(situation, isFar);
};

/** Whether the hunters would get no blow at a player who walks away. */
export function canOutrun({ view: { player }, hunters }: Situation): boolean {
  return !hunters.some((foe) => {
    const keepsUp = has(foe, "fast") || has(foe, "reaching");
    return keepsUp && !player.conditions.hasted && stepsApart(foe, player) <= 2;
  });
}

/** A step toward the nearest refuge, by tiles where nothing would strike this turn. */
export function withdraw(
  situation: Situation,
  isRefuge: (tile: number) => boolean,
  range = Number.POSITIVE_INFINITY,
): string | undefined {
  const { view, here, level, navigator } = situation;
  const isClear = (tile: number): boolean => {
    const steps = GRID.steps(here, tile);
    if (!level.isSafe(tile) || steps > range || (steps === 1 && struckByStep(view, tile))) {
      return false;
    }
    const isCrowded = view.creatures.some((creature) => {
      return GRID.steps(tile, tileOf(creature)) <= (creature.hunting ? 1 : 0);
    });
    return !isCrowded && (steps > 1 || dangerAt(situation, tile) === 0);
  };
  return canWalk(situation) ? navigator.search(here, isRefuge, isClear) : undefined;
}
