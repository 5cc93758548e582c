// Hunters are no faster than the player and take no stairs, so running costs nothing but time.
import { stepsApart } from "../../../engine/grid.js";
import { GRID } from "../../../games/rogue/terrain.js";
import { costOfFight, harmThisTurn } from "../odds.js";
import { type Situation, type Tactic, tileOf } from "../situation.js";

/** A fight that would take this share of the hp left is too close, since others may join it. */
const TOO_COSTLY = 0.8;

/** Against several, a corridor is sought if the fight would take this share, and if one is this near. */
const WORTH_A_CORRIDOR = 0.2;
const CORRIDOR_RANGE = 8;

/** Runs from a losing fight to the up stairs, fights on there while that is safe, and then climbs. */
export const retreat: Tactic = (situation) => {
  const { view, here, hunters, level, navigator, trip } = situation;
  const { player } = view;
  if (hunters.length === 0 || level.up === undefined || !mayFleeUpstairs(situation)) {
    return undefined;
  }
  if (costOfFight(player, hunters) < player.hp * TOO_COSTLY) {
    return undefined;
  }
  if (here !== level.up) {
    return navigator.towardRefuge(here, (tile) => tile === level.up, isInReachOfHunters(situation));
  }
  // A turn's harm is kept in hand for whatever waits upstairs.
  const canStay = player.hp > 2 * harmThisTurn(player, hunters);
  return canStay && !trip.isHomeward ? undefined : "up";
};

function mayFleeUpstairs({ view, trip }: Situation): boolean {
  const wouldEndTooSoon = view.depth === 1 && !(trip.isHomeward && view.player.xp > 0);
  return !trip.isLate && !wouldEndTooSoon;
}

export const fallBackToCorridor: Tactic = (situation) => {
  const { view, here, hunters, level, navigator, trip } = situation;
  const { player } = view;
  if (hunters.length < 2 || trip.isLate || level.isCorridor(here)) {
    return undefined;
  }
  if (costOfFight(player, hunters) < player.hp * WORTH_A_CORRIDOR) {
    return undefined;
  }
  const isInReach = isInReachOfHunters(situation);
  return navigator.towardRefuge(
    here,
    (tile) => level.isCorridor(tile),
    (tile) => isInReach(tile) || stepsApart(GRID.pointOf(tile), player) > CORRIDOR_RANGE,
  );
};

/** The tiles where a hunter could strike at once, and those that any creature blocks. */
function isInReachOfHunters({ view }: Situation): (tile: number) => boolean {
  return (tile) => {
    return view.creatures.some((creature) => {
      return GRID.distanceSquared(tile, tileOf(creature)) <= (creature.hunting ? 1 : 0);
    });
  };
}
