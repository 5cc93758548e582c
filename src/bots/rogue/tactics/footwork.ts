// Where to stand in a fight.
import { stepsApart } from "../../../engine/grid.js";
import { has } from "../../../games/rogue/creatures/traits.js";
import { GRID, WATER } from "../../../games/rogue/terrain.js";
import { moveOnto } from "../navigator.js";
import { costOfFight, diesToNextAttack, harmAt, isMarkedBy } from "../odds.js";
import {
  canWalk,
  foeToward,
  openSteps,
  type Situation,
  type Tactic,
  tileOf,
  wears,
} from "../situation.js";
import { attacks } from "./fight.js";

/** Against several, a corridor is sought if the fight would take this share, and if one is this near. */
const WORTH_A_CORRIDOR = 0.2;
const CORRIDOR_RANGE = 8;
const SHORE_RANGE = 3;

/** Answers an announced attack: slays whoever announced it, or steps to where it hurts less. */
export const dodge: Tactic = (situation) => {
  const { view, here, hunters } = situation;
  const announcers = hunters.filter((foe) => {
    const isWeb = foe.intent?.type === "web" && isMarkedBy(foe, view.player);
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
  const marks = announcers.flatMap(({ intent }) => (intent?.type === "blink" ? intent.tiles : []));
  const worth = (tile: number): number => {
    const isFoiling = marks.some((mark) => tileOf(mark) === tile);
    return Number(isFoiling) - dangerAt(situation, tile);
  };
  const [best] = openSteps(situation).toSorted((a, b) => worth(b) - worth(a));
  const isBetter = best !== undefined && dangerAt(situation, best) < dangerAt(situation, here);
  return isBetter ? moveOnto(here, best) : undefined;
};

/** A web does no harm itself, but costs about two blows. */
function dangerAt({ view, hunters }: Situation, tile: number): number {
  const place = GRID.pointOf(tile);
  const spider = hunters.find((foe) => foe.intent?.type === "web" && isMarkedBy(foe, place));
  return harmAt(place, hunters) + (spider && !wears(view, "deflect") ? 2 * spider.damageToYou : 0);
}

export const leaveWater: Tactic = (situation) => {
  const { view, here, hunters, level } = situation;
  if (hunters.length === 0 || level.terrainAt(here) !== WATER || wears(view, "featherlight")) {
    return undefined;
  }
  return withdraw(situation, (tile) => level.terrainAt(tile) !== WATER, SHORE_RANGE);
};

export const fallBackToCorridor: Tactic = (situation) => {
  const { view, here, hunters, level, trip } = situation;
  const { player } = view;
  if (hunters.length < 2 || trip.isLate || level.isCorridor(here) || !canOutrun(situation)) {
    return undefined;
  }
  // In a corridor there is no stepping off a line.
  const needsRoom = hunters.some((foe) => has(foe, "shooting") || has(foe, "aloof"));
  if (needsRoom || costOfFight(player, hunters) < player.hp * WORTH_A_CORRIDOR) {
    return undefined;
  }
  return withdraw(situation, (tile) => level.isCorridor(tile), CORRIDOR_RANGE);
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
    if (!level.isSafe(tile) || steps > range || (steps === 1 && foeToward(situation, tile))) {
      return false;
    }
    const isCrowded = view.creatures.some((creature) => {
      return GRID.steps(tile, tileOf(creature)) <= (creature.hunting ? 1 : 0);
    });
    return !isCrowded && (steps > 1 || dangerAt(situation, tile) === 0);
  };
  return canWalk(situation) ? navigator.search(here, isRefuge, isClear) : undefined;
}
