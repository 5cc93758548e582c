import type { ItemFacts, RogueView, StackView } from "../../../games/rogue/frame.js";
import { isGear, worthOf } from "../../../games/rogue/items/facts.js";
import { costOfFight, harmThisTurn } from "../odds.js";
import { type Tactic, tileOf } from "../situation.js";
import { isWeary } from "./travel.js";

export const wearBest: Tactic = ({ view: { player, inventory } }) => {
  let best: StackView | undefined;
  let bestGain = 0;
  for (const stack of inventory) {
    if (stack.equipped || !isGear(stack.kind)) {
      continue;
    }
    const worn =
      stack.kind === "weapon"
        ? player.attack - player.baseAttack
        : player.defense - player.baseDefense;
    if (worthOf(stack) - worn > bestGain) {
      best = stack;
      bestGain = worthOf(stack) - worn;
    }
  }
  return best && `equip ${best.slot}`;
};

/** Heals when the fight would be lost as things stand, with a dose that outweighs the turn it takes. */
export const healInFight: Tactic = ({ view, hunters }) => {
  const { player } = view;
  if (hunters.length === 0 || costOfFight(player, hunters) < player.hp) {
    return undefined;
  }
  const harm = harmThisTurn(player, hunters);
  const isLastChance = harm >= player.hp;
  // Otherwise it is better to fight on, until none of a dose would be wasted.
  const dose = bestDose(view, harm, isLastChance);
  return dose && `use ${dose.slot}`;
};

/** With no time to rest, doses take its place. */
export const healWhenLate: Tactic = ({ view, trip }) => {
  const dose = trip.isLate && isWeary(view.player) ? bestDose(view, 0, false) : undefined;
  return dose && `use ${dose.slot}`;
};

/** Of the doses that would heal more than `harm`: the one that heals most, with the least waste. */
function bestDose(view: RogueView, harm: number, mayWaste: boolean): StackView | undefined {
  const wounds = view.player.maxHp - view.player.hp;
  const healed = ({ heals = 0 }: StackView): number => Math.min(heals, wounds);
  const [dose] = view.inventory
    .filter((stack) => stack.kind === "consumable" && healed(stack) > harm)
    .filter((stack) => mayWaste || worthOf(stack) <= wounds)
    .sort((a, b) => healed(b) - healed(a) || worthOf(a) - worthOf(b));
  return dose;
}

/** Fetches healing, and gear better than any in the pack. */
export const collect: Tactic = ({ view, here, navigator, trip }) => {
  const tiles = wantedTiles(view);
  if (tiles.includes(here)) {
    return "pickup";
  }
  return trip.isLate ? undefined : navigator.toward(here, tiles);
};

function wantedTiles({ items, inventory }: RogueView): number[] {
  return items.filter((item) => isWanted(item, inventory)).map(tileOf);
}

function isWanted(item: ItemFacts, inventory: readonly StackView[]): boolean {
  if (!isGear(item.kind)) {
    return item.heals !== undefined;
  }
  return !inventory.some((held) => held.kind === item.kind && worthOf(held) >= worthOf(item));
}
