// Fetching items, and making the most of gear.

import { samePoint } from "../../../../engine/grid.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { tileOf, wornOf } from "../../frame/reading.js";
import { type Effect, isGear } from "../../frame/rulebook.js";
import { GRID } from "../../frame/terrain.js";
import type { FloorItemView } from "../../frame/view.js";
import { gainFrom, meritOfRule } from "../appraisal.js";
import { levelsDownFor, STEPS_FOR_A_SCORE } from "../greed.js";
import type { Outlook } from "../outlook.js";
import { type Situation, type Tactic, useOneOf } from "../situation.js";
import { isEasyPrey } from "./fight.js";

/** How far out of its way a bot goes for a point of attack or defense. */
const STEPS_FOR_A_POINT = { down: 60, up: 8 };

/** A vault is entered for gear this much better. */
const WORTH_A_PRICE = 2;
/** How far from its prize a vault's price lies. */
const VAULT_STEPS = 2;

/** Wears the gear with the best rule, and tempers it with any that has a better figure. */
export const wearBest: Tactic = ({ view, memory }) => {
  // Frames share an inventory that has not changed.
  if (memory.packSeen === view.inventory) {
    return undefined;
  }
  const spare = view.inventory.find((stack) => {
    return isGear(stack.kind) && !stack.equipped && gainFrom(stack, view) > 0;
  });
  if (!spare) {
    memory.packSeen = view.inventory;
    return undefined;
  }
  const worn = wornOf(view, spare.kind);
  const keepsWorn = worn && meritOfRule(worn, view) >= meritOfRule(spare, view);
  return `${keepsWorn ? "temper" : "equip"} ${spare.slot}`;
};

const improvementsOf = memoByIdentity((inventory: Outlook["inventory"]): Effect[] => {
  const worn = inventory.filter((stack) => stack.equipped);
  const effects = worn.map(({ kind }): Effect => (kind === "weapon" ? "hone" : "reinforce"));
  return effects.filter((effect) => inventory.some((held) => held.effect === effect));
});

export const improveGear: Tactic = ({ view }) => useOneOf(view, improvementsOf(view.inventory));

/** Fetches what is worth the detour: consumables, better gear, and treasure that it means to carry. */
export const collect: Tactic = (situation) => {
  const { view, here, hunters, navigator, memory, trip } = situation;
  const { items, inventory } = view;
  if (memory.loot?.items !== items || memory.loot.inventory !== inventory) {
    const wanted = items.filter((item) => {
      const isFree = !item.price;
      const steps = isFree ? stepsWorth(situation, item) : 0;
      return steps > 0 && navigator.detourTo(here, tileOf(item)) <= steps;
    });
    // Whatever lies on a tile comes with it.
    const shunned = items.filter((item) => item.curse && !wanted.includes(item)).map(tileOf);
    const tiles = wanted.map(tileOf).filter((tile) => !shunned.includes(tile));
    memory.loot = { items, inventory, tiles };
  }
  const { tiles } = memory.loot;
  if (tiles.includes(here)) {
    return "pickup";
  }
  return trip.isLate || (trip.isHomeward && hunters.length > 0)
    ? undefined
    : navigator.toward(here, tiles);
};

function stepsWorth(situation: Situation, item: FloorItemView): number {
  const { view, greed, trip } = situation;
  if (item.curse) {
    const gain = greed.treasure(situation, item, item.wrath ? levelsDownFor(situation) : 0);
    return gain * STEPS_FOR_A_SCORE;
  }
  return gainFrom(item, view) * (trip.isHomeward ? STEPS_FOR_A_POINT.up : STEPS_FOR_A_POINT.down);
}

function isEntombed(item: FloorItemView, { tombs }: Outlook): boolean {
  return tombs.some(({ prizes }) => prizes.some((prize) => samePoint(prize, item)));
}

export const raidVault: Tactic = (situation) => {
  const { view, here, level, navigator, memory, trip } = situation;
  const prize = view.items.find(
    (item) => item.price && !isEntombed(item, view) && gainFrom(item, view) >= WORTH_A_PRICE,
  );
  if (!prize || trip.isLate || trip.isHomeward) {
    return undefined;
  }
  memory.isVaultDeclined ||= isTooDear(situation, prize);
  if (memory.isVaultDeclined) {
    return undefined;
  }
  const goal = tileOf(prize);
  if (here === goal) {
    return "pickup";
  }
  const isOnTheWay = (tile: number): boolean => {
    return GRID.steps(tile, goal) <= VAULT_STEPS ? level.isOpen(tile) : level.isSafe(tile);
  };
  return navigator.through(here, goal, isOnTheWay);
};

function isTooDear(situation: Situation, prize: FloorItemView): boolean {
  return situation.view.creatures.some((creature) => {
    const isGuard = GRID.steps(tileOf(creature), tileOf(prize)) <= VAULT_STEPS;
    return isGuard && creature.mood === "asleep" && !isEasyPrey(situation, creature);
  });
}
