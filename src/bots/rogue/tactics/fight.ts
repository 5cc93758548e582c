import type { CreatureView } from "../../../games/rogue/frame.js";
import { moveOnto } from "../navigator.js";
import { blowsToSlay, costOfFight, inOrderOfAttack, withinReach } from "../odds.js";
import { type Situation, type Tactic, tileOf } from "../situation.js";

/** A hunter that has not come in this many turns may never come. */
const LONGEST_WAIT = 20;

/** A fight is picked only if it takes at most this many blows, and this share of the hp left. */
const MOST_BLOWS = 20;
const MOST_COST = 0.6;

export const strike: Tactic = ({ view: { player }, here, hunters, notes }) => {
  if (hunters.length === 0) {
    return undefined;
  }
  const [target] = inOrderOfAttack(player, withinReach(player, hunters));
  if (!target) {
    return undefined;
  }
  notes.turnsWaited = 0;
  return moveOnto(here, tileOf(target));
};

/** Whoever takes the last step is struck first, so that step is left to the hunter. */
export const awaitHunters: Tactic = ({ hunters, notes }) => {
  if (hunters.length === 0 || notes.turnsWaited >= LONGEST_WAIT) {
    return undefined;
  }
  notes.turnsWaited++;
  return "wait";
};

/** Goes after easy experience, as far as the tile where it was last seen. */
export const stalk: Tactic = (situation) => {
  const { view, here, navigator, notes, trip } = situation;
  if (trip.isLate && view.player.xp > 0) {
    return undefined;
  }
  // Always the first seen, since a choice by distance could swing between two.
  const prey = view.creatures.find((creature) => isEasyPrey(situation, creature));
  if (prey) {
    notes.quarry = tileOf(prey);
  } else if (notes.quarry === here) {
    notes.quarry = undefined;
  }
  return notes.quarry === undefined ? undefined : navigator.toward(here, [notes.quarry]);
};

function isEasyPrey({ view: { player } }: Situation, creature: CreatureView): boolean {
  return (
    creature.xp > 0 &&
    blowsToSlay(player, creature) <= MOST_BLOWS &&
    costOfFight(player, [creature]) <= player.hp * MOST_COST
  );
}
