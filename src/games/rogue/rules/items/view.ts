// Items as frames show them. Frames share these views until the items change.

import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { memoByIdentity, memoByText } from "../../../../engine/memo.js";
import { ownLookOf } from "../../content/kinds.js";
import { GRID } from "../../frame/terrain.js";
import type { FloorItemView, ItemFacts, StackView } from "../../frame/view.js";
import { MIMIC_TELL } from "../creatures/mimics.js";
import { isBanned } from "../player.js";
import type { FloorItem, Item, Stack } from "../state.js";
import { CURSES } from "../treasure/curses.js";
import { wrathOfLifting } from "../treasure/hoard.js";
import type { CachedStack, Content, RogueWorld } from "../world.js";
import { EFFECTS } from "./consumables.js";
import {
  type Figures,
  figuresOf,
  isGear,
  itemRow,
  nameOf,
  treasureWorthOf,
  worthOf,
} from "./facts.js";
import { GEAR_TRAITS } from "./powers.js";

const factsByText = memoByIdentity((content: Content) => {
  return memoByText((text) => {
    const [isDull, bonus, ...type] = text.split(" ");
    const item = { type: type.join(" "), bonus: Number(bonus) };
    return freeze(describeItem(content, item, isDull === "true"));
  });
});

export function factsOf(content: Content, { type, bonus }: Item, isDull = false): ItemFacts {
  return factsByText(content)(`${isDull} ${bonus} ${type}`);
}

function describeItem(content: Content, item: Item, isDull: boolean): ItemFacts {
  const row = itemRow(content, item.type);
  const { glyph, description, kind, effect, curse, victory } = row;
  const traits = isDull ? undefined : row.traits;
  const figures = figuresOf(content, item);
  const rules = [
    ...describeFigures(figures),
    ...(traits ?? []).map((trait) => rowOf(GEAR_TRAITS, trait).rule),
    ...(isDull ? ["A curse has put its rule to sleep."] : []),
    ...(effect ? [rowOf(EFFECTS, effect).rule] : []),
    ...(curse ? [`Cursed: ${rowOf(CURSES, curse).rule}`] : []),
    ...(victory ? [`To carry it out is a victory: ${victory}.`] : []),
  ];
  return {
    type: item.type,
    name: nameOf(content, item),
    glyph,
    description,
    rule: rules.join(" ") || "It has no use.",
    kind,
    ...ownLookOf(row),
    ...figures,
    ...(traits && { traits }),
    ...(effect && { effect }),
    ...(curse && { worth: treasureWorthOf(content, item), curse }),
    ...(victory && { victory }),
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

export function itemsSeen(world: RogueWorld): readonly FloorItemView[] {
  const { here } = world.cache;
  here.items ??= Object.freeze(
    world.state.level.items.filter((item) => item.seen).map((item) => viewOfItem(world, item)),
  );
  return here.items;
}

export function viewOfItem(world: RogueWorld, item: FloorItem): FloorItemView {
  const { itemViews } = world.cache.here;
  const wrath = wrathOfLifting(world, item);
  let seen = itemViews.get(item);
  if (!seen || (seen.wrath ?? 0) !== wrath) {
    seen = floorItemView(world.setup.content, item, wrath);
    itemViews.set(item, seen);
  }
  return seen;
}

function floorItemView(content: Content, item: FloorItem, wrath: number): FloorItemView {
  const { at, mimic, price } = item;
  const facts = factsOf(content, item);
  const seen = Object.assign({}, facts, GRID.pointOf(at));
  if (mimic) {
    Object.assign(seen, { description: `${facts.description} ${MIMIC_TELL}`.trimStart() });
  }
  if (price) {
    Object.assign(seen, { price });
  }
  if (wrath > 0) {
    Object.assign(seen, { rule: `${facts.rule} To lift it adds ${wrath} wrath.`, wrath });
  }
  return Object.freeze(seen);
}

export function inventoryOf(world: RogueWorld): readonly StackView[] {
  const { setup, state, cache } = world;
  if (cache.inventory === null) {
    cache.stacks = state.player.pack.map((stack) => {
      const { traits = [] } = itemRow(setup.content, stack.type);
      // Spares too, or each would look better than whichever is in use.
      const isDull = traits.length > 0 && isBanned(world, "powers");
      const same = cache.stacks.find((old) => old.isDull === isDull && isOf(old, stack));
      return same ?? cacheStack(setup.content, stack, isDull);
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

function cacheStack(content: Content, stack: Stack, isDull: boolean): CachedStack {
  const { slot, bonus, count, equipped } = stack;
  const view = Object.freeze(
    Object.assign({ slot }, factsOf(content, stack, isDull), { count, equipped }),
  );
  return {
    view,
    bonus,
    heals: view.heals !== undefined,
    isDull,
    effect: view.effect ? rowOf(EFFECTS, view.effect) : undefined,
    kind: view.kind,
    worth: worthOf(view),
    equip: isGear(view.kind) && !equipped ? `equip ${slot}` : undefined,
    use: view.kind === "consumable" ? `use ${slot}` : undefined,
    drop: `drop ${slot}`,
    temper: `temper ${slot}`,
  };
}
