// Fetching items, and making the most of gear.
import { memoByIdentity } from "../../../../engine/memo.js";
import { tileOf, wornOf } from "../../frame/reading.js";
import { type Effect, isGear, worthOf } from "../../frame/rulebook.js";
import { GRID } from "../../frame/terrain.js";
import type { FloorItemView, ItemFacts } from "../../frame/view.js";
import type { Outlook } from "../outlook.js";
import { type Situation, type Tactic, useOneOf } from "../situation.js";
import { isEasyPrey } from "./fight.js";

/** What a trait is worth, in points of attack or defense. */
const TRAIT_POINTS: Readonly<Record<string, number>> = {
  reach: 2,
  stun: 2,
  knockback: 1.5,
  reap: 1.5,
  sweep: 0.5,
  ambush: 0.5,
  desperate: 1,
  spiked: 1,
  deflect: 0.5,
  slippery: 0.5,
  antivenom: 0.5,
  stealth: 0.5,
  noisy: -0.5,
};

/** A quarter of a creature's defense comes to about this much for each level of depth. */
const PIERCE_POINTS = 0.25;

/** A vault is entered for gear this much better. */
const WORTH_A_PRICE = 2;
/** How far from its prize a vault's price lies. */
const VAULT_STEPS = 2;

function meritOf(item: ItemFacts, { deepest }: Outlook): number {
  let merit = worthOf(item);
  for (const trait of item.traits ?? []) {
    merit += trait === "pierce" ? PIERCE_POINTS * deepest : (TRAIT_POINTS[trait] ?? 0);
  }
  return merit;
}

/** Over the gear of its kind that is in use. */
function gainFrom(item: ItemFacts, view: Outlook): number {
  const worn = wornOf(view, item.kind);
  return meritOf(item, view) - (worn ? meritOf(worn, view) : 0);
}

export const wearBest: Tactic = ({ view, memory }) => {
  // Frames share an inventory that has not changed.
  if (memory.packSeen === view.inventory) {
    return undefined;
  }
  memory.packSeen = view.inventory;
  const [best] = view.inventory
    .filter((stack) => isGear(stack.kind) && !stack.equipped && gainFrom(stack, view) > 0)
    .sort((a, b) => gainFrom(b, view) - gainFrom(a, view));
  return best && `equip ${best.slot}`;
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
    memory.loot = { items, inventory, wanted: items.filter((item) => isWanted(item, view)) };
  }
  const tiles = memory.loot.wanted
    .filter((item) => !item.price || tileOf(item) === here)
    .map(tileOf);
  if (tiles.includes(here)) {
    return "pickup";
  }
  const isClimbing = trip.isHomeward && view.depth < view.deepest;
  return trip.isLate || isClimbing ? undefined : navigator.toward(here, tiles);
};

function isWanted(item: ItemFacts, view: Outlook): boolean {
  return isGear(item.kind) ? gainFrom(item, view) > 0 : item.kind === "consumable";
}

export const raidVault: Tactic = (situation) => {
  const { view, here, level, navigator, memory, trip } = situation;
  const prize = view.items.find((item) => item.price && gainFrom(item, view) >= WORTH_A_PRICE);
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
