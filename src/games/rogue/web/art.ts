// How creatures, items and styles of level look in the page.

import type { Stone } from "../../../kit/web/art/colors.js";
import { ICONS, type Outline } from "../../../kit/web/art/icons.js";
import type { ItemFacts } from "../frame/view.js";
import table from "./icons.json";

export const CREATURE_ICONS = table.creatures;

const CREATURES = new Map(Object.entries(table.creatures));
const ITEMS = new Map(Object.entries(table.items));

const ITEM_KINDS: Readonly<Record<ItemFacts["kind"], Outline>> = {
  weapon: ICONS.attack,
  armor: ICONS.armor,
  consumable: ICONS.potion,
  other: ICONS.trinket,
};

/** Nothing, for one that a content file has added. */
export function creatureIcon(type: string): Outline | undefined {
  return CREATURES.get(type);
}

export function itemIcon({ type, kind }: ItemFacts): Outline {
  return ITEMS.get(type) ?? ITEM_KINDS[kind];
}

/** By the style of level. */
export const STONES: ReadonlyMap<string, Stone> = new Map([
  ["roots", [32, 24]],
  ["tombs", [38, 10]],
  ["catacombs", [48, 18]],
  ["meres", [150, 13]],
  ["halls", [8, 16]],
  ["rifts", [265, 13]],
]);
