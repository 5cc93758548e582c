// Items as frames show them. Frames share these views until the items change.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { GRID } from "../../frame/terrain.js";
import type { FloorItemView, ItemFacts, StackView } from "../../frame/view.js";
import { MIMIC_TELL } from "../creatures/mimics.js";
import type { FloorItem, Item, Stack } from "../state.js";
import type { CachedStack, Content, RogueWorld } from "../world.js";
import { EFFECTS } from "./consumables.js";
import { type Figures, figuresOf, isGear, nameOf } from "./facts.js";
import { GEAR_TRAITS } from "./powers.js";

export function factsOf(content: Content, item: Item): ItemFacts {
  const { glyph, description, kind, traits, effect } = rowOf(content.items, item.type);
  const figures = figuresOf(content, item);
  const rules = [
    ...describeFigures(figures),
    ...(traits ?? []).map((trait) => rowOf(GEAR_TRAITS, trait).rule),
    ...(effect ? [rowOf(EFFECTS, effect).rule] : []),
  ];
  return {
    type: item.type,
    name: nameOf(content, item),
    glyph,
    description,
    rule: rules.join(" ") || "It has no use.",
    kind,
    ...figures,
    ...(traits && { traits }),
    ...(effect && { effect }),
  };
}

function describeFigures({ attack, defense, heals }: Figures): string[] {
  if (attack !== undefined) {
    return [`It adds ${attack} attack.`];
  }
  if (defense !== undefined) {
    return [`It adds ${defense} defense.`];
  }
  return heals === undefined ? [] : [`It heals ${heals} hp, and ends poison.`];
}

export function itemsSeen({ setup, state, cache: { here } }: RogueWorld): readonly FloorItemView[] {
  here.items ??= Object.freeze(
    state.level.items
      .filter((item) => item.seen)
      .map((item) => {
        const seen = here.itemViews.get(item) ?? floorItemView(setup.content, item);
        here.itemViews.set(item, seen);
        return seen;
      }),
  );
  return here.items;
}

function floorItemView(content: Content, item: FloorItem): FloorItemView {
  const seen = Object.assign(factsOf(content, item), GRID.pointOf(item.at));
  if (item.mimic) {
    Object.assign(seen, { description: `${seen.description} ${MIMIC_TELL}`.trimStart() });
  }
  return freeze(item.price ? Object.assign(seen, { price: item.price }) : seen);
}

export function inventoryOf({ setup, state, cache }: RogueWorld): readonly StackView[] {
  if (cache.inventory === null) {
    cache.stacks = state.player.pack.map((stack) => {
      return cache.stacks.find((old) => isOf(old, stack)) ?? cacheStack(setup.content, stack);
    });
    cache.inventory = Object.freeze(cache.stacks.map(({ view }) => view));
  }
  return cache.inventory;
}

export function cachedStacksOf(world: RogueWorld): readonly CachedStack[] {
  inventoryOf(world);
  return world.cache.stacks;
}

function isOf({ view, bonus }: CachedStack, stack: Stack): boolean {
  return (
    view.slot === stack.slot &&
    view.type === stack.type &&
    bonus === stack.bonus &&
    view.count === stack.count &&
    view.equipped === stack.equipped
  );
}

function cacheStack(content: Content, stack: Stack): CachedStack {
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
    temper: `temper ${slot}`,
  };
}
