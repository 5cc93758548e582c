// icons.json names icons from game-icons.net. The build puts each one's outline in place of its name.
import type { ItemFacts } from "../../../games/rogue/frame/view.js";
import table from "./icons.json";

/** The data of an SVG path, in a square of ICON_SIZE. */
export type Outline = string;

export const ICON_SIZE = 512;

export const ICONS = table.things;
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
