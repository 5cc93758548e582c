// How creatures, items, runes and styles of level look in the page.

import type { Stone } from "../../../kit/web/art/colors.js";
import { ICONS, type Outline } from "../../../kit/web/art/icons.js";
import type { CreatureView, ItemFacts, RuneFacts } from "../frame/view.js";
import table from "./icons.json";

export const CREATURE_ICONS = table.creatures;

export const THINGS = table.things;

const CREATURES = byId(table.creatures);
const KINGS = byId(table.kings);
const ITEMS = byId(table.items);
const TREASURES = byId(table.treasures);
const RUNES = byId(table.runes);
const FAMILIES = byId(table.families);

const ITEM_KINDS: Readonly<Record<ItemFacts["kind"], Outline>> = {
  weapon: ICONS.attack,
  armor: ICONS.armor,
  consumable: ICONS.potion,
  other: ICONS.trinket,
};

function byId(icons: Readonly<Record<string, Outline>>): ReadonlyMap<string, Outline> {
  return new Map(Object.entries(icons));
}

/** Nothing, for a common one that a content file has added. */
export function creatureIcon({ type, king }: CreatureView): Outline | undefined {
  return king ? kingIcon(type) : CREATURES.get(type);
}

export function kingIcon(type: string): Outline {
  return KINGS.get(type) ?? THINGS.king;
}

export function itemIcon({ type, kind, worth }: ItemFacts): Outline {
  return worth === undefined
    ? (ITEMS.get(type) ?? ITEM_KINDS[kind])
    : (TREASURES.get(type) ?? THINGS.treasure);
}

export function runeIcon({ type, family }: RuneFacts): Outline {
  return RUNES.get(type) ?? FAMILIES.get(family) ?? THINGS.runestone;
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
