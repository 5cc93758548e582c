// What the pack comes to. It is asked for many times a turn, and worked out only when the pack changes.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import type { Content, RogueWorld } from "../../types.js";
import type { Holding, Outfit } from "../cache.js";
import type { Stack } from "../state.js";
import { factsOf, isGear } from "./facts.js";

export function outfitOf({ setup, state, cache }: RogueWorld): Outfit {
  if (cache.outfit === null || cache.hasPackChanged) {
    cache.outfit = takeStock(setup.content, state.player.pack, cache.outfit?.holdings ?? []);
    cache.hasPackChanged = false;
  }
  return cache.outfit;
}

function takeStock(content: Content, pack: readonly Stack[], old: readonly Holding[]): Outfit {
  const holdings = pack.map((stack) => {
    return old.find((holding) => isOf(holding, stack)) ?? holdingOf(content, stack);
  });
  const inventory = holdings.map(({ view }) => view);
  const worn = inventory.filter((stack) => stack.equipped);
  return {
    holdings,
    inventory: Object.freeze(inventory),
    attack: worn.find(({ kind }) => kind === "weapon")?.attack ?? 0,
    defense: worn.find(({ kind }) => kind === "armor")?.defense ?? 0,
    traits: worn.flatMap(({ type }) => rowOf(content.items, type).traits ?? []),
  };
}

function isOf({ view, bonus }: Holding, stack: Stack): boolean {
  return (
    view.slot === stack.slot &&
    view.type === stack.type &&
    bonus === stack.bonus &&
    view.count === stack.count &&
    view.equipped === stack.equipped
  );
}

function holdingOf(content: Content, stack: Stack): Holding {
  const { slot, bonus, count, equipped } = stack;
  const view = freeze({ slot, ...factsOf(content, stack), count, equipped });
  return {
    view,
    bonus,
    heals: view.heals !== undefined,
    effect: rowOf(content.items, stack.type).effect,
    equip: isGear(view.kind) && !equipped ? `equip ${slot}` : undefined,
    use: view.kind === "consumable" ? `use ${slot}` : undefined,
    drop: `drop ${slot}`,
  };
}
