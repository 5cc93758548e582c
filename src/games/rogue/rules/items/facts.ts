// An item's figures and its name.
import type { Frozen } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import type { ItemKind, ItemType, Rarity, TreasureType } from "../../content/schema.js";
import type { Named } from "../../frame/events.js";
import type { ItemFacts } from "../../frame/view.js";
import type { Item } from "../state.js";
import type { Content } from "../world.js";

export type Figures = Pick<ItemFacts, "attack" | "defense" | "heals">;

/** What a thing in the pack or on the floor is, from whichever table. */
export type ItemRow = Frozen<Omit<ItemType, keyof Rarity> & Partial<TreasureType>>;

const asItem = memoByIdentity((row: Frozen<TreasureType>): ItemRow => ({ ...row, kind: "other" }));

export function itemRow({ items, treasures }: Content, type: string): ItemRow {
  return Object.hasOwn(treasures, type) ? asItem(rowOf(treasures, type)) : rowOf(items, type);
}

/** What it adds to the stake: 0 for all but treasure. */
export function treasureWorthOf(content: Content, { type, bonus }: Item): number {
  const { worth } = itemRow(content, type);
  return worth === undefined ? 0 : worth + bonus;
}

export function isGear(kind: ItemKind): boolean {
  return kind === "weapon" || kind === "armor";
}

export function worthOf(item: Figures): number {
  return item.attack ?? item.defense ?? item.heals ?? 0;
}

/** A bonus adds that many points to gear, and that many doses to healing. */
export function figuresOf(content: Content, { type, bonus }: Item): Figures {
  const { attack, defense, heals } = itemRow(content, type);
  const figures: { attack?: number; defense?: number; heals?: number } = {};
  if (attack !== undefined) {
    figures.attack = attack + bonus;
  }
  if (defense !== undefined) {
    figures.defense = defense + bonus;
  }
  if (heals !== undefined) {
    figures.heals = heals * (1 + bonus);
  }
  return figures;
}

export function named(content: Content, item: Item): Named {
  return { item: item.type, name: nameOf(content, item) };
}

/** It says what the item is worth, so that a find can be judged where it lies. */
export function nameOf(content: Content, item: Item): string {
  const { name } = itemRow(content, item.type);
  const worth = worthOf(figuresOf(content, item));
  if (worth > 0) {
    return `${name} +${worth}`;
  }
  const treasure = treasureWorthOf(content, item);
  return treasure > 0 ? `${name} worth ${treasure}` : name;
}
