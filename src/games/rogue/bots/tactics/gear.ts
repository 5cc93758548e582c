// Fetching items, and making the most of gear.

import { samePoint } from "../../../../engine/grid.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { tileOf, wornOf } from "../../frame/reading.js";
import { type Effect, isGear } from "../../frame/rulebook.js";
import { GRID } from "../../frame/terrain.js";
import type { FloorItemView } from "../../frame/view.js";
import { gainFrom, meritOfRule } from "../appraisal.js";
import type { Outlook } from "../outlook.js";
import { type Situation, type Tactic, useOneOf } from "../situation.js";
import { isEasyPrey } from "./fight.js";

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
  const keepsWorn = worn && meritOfRule(worn, view) > meritOfRule(spare, view);
  return `${keepsWorn ? "temper" : "equip"} ${spare.slot}`;
};

const improvementsOf = memoByIdentity((inventory: Outlook["inventory"]): Effect[] => {
  const worn = inventory.filter((stack) => stack.equipped);
  const effects = worn.map(({ kind }): Effect => (kind === "weapon" ? "hone" : "reinforce"));
  return effects.filter((effect) => inventory.some((held) => held.effect === effect));
});

export const improveGear: Tactic = ({ view }) => useOneOf(view, improvementsOf(view.inventory));

/** Fetches consumables and better gear. It does not go back for them on the climb. */
export const collect: Tactic = ({ view, here, navigator, memory, trip }) => {
  const { items, inventory } = view;
  if (memory.loot?.items !== items || memory.loot.inventory !== inventory) {
    memory.loot = { items, inventory, wanted: items.filter((item) => gainFrom(item, view) > 0) };
  }
  const tiles = memory.loot.wanted
    .filter((item) => !item.price || (tileOf(item) === here && !isEntombed(item, view)))
    .map(tileOf);
  if (tiles.includes(here)) {
    return "pickup";
  }
  const isClimbing = trip.isHomeward && view.depth < view.deepest;
  return trip.isLate || isClimbing ? undefined : navigator.toward(here, tiles);
};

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
  const isOnTheWay = (tile: number): boolean => {
    return GRID.steps(tile, goal) <= VAULT_STEPS ? level.isOpen(tile) : level.isSafe(tile);
  };
  return navigator.search(here, (tile) => tile === goal, isOnTheWay);
};

function isTooDear(situation: Situation, prize: FloorItemView): boolean {
  return situation.view.creatures.some((creature) => {
    const isGuard = GRID.steps(tileOf(creature), tileOf(prize)) <= VAULT_STEPS;
    return isGuard && creature.mood === "asleep" && !isEasyPrey(situation, creature);
  });
}
