// An item's figures and its name.
import { rowOf } from "../../../../engine/game.js";
import type { ItemKind } from "../../content/schema.js";
import type { Named } from "../../frame/events.js";
import type { ItemFacts } from "../../frame/view.js";
import type { Item } from "../state.js";
import type { Content } from "../world.js";

export type Figures = Pick<ItemFacts, "attack" | "defense" | "heals">;

export function isGear(kind: ItemKind): boolean {
  return kind === "weapon" || kind === "armor";
}

export function worthOf(item: Figures): number {
  return item.attack ?? item.defense ?? item.heals ?? 0;
}

/** A bonus adds that many points to gear, and that many doses to healing. */
export function figuresOf(content: Content, { type, bonus }: Item): Figures {
  const { attack, defense, heals } = rowOf(content.items, type);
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
  const { name } = rowOf(content.items, item.type);
  const worth = worthOf(figuresOf(content, item));
  return worth > 0 ? `${name} +${worth}` : name;
}
