// The roguelike's content file. The ranges keep every figure exact far below the deepest start.
import * as v from "valibot";
import { listed } from "../../../engine/text.js";
import {
  type Conflict,
  type ContentFormat,
  choice,
  flag,
  glyph,
  group,
  list,
  table,
  text,
  whole,
} from "../../../kit/content/fields.js";
import { LIGHT_RADIUS } from "../frame/terrain.js";
import { TRAITS } from "../rules/creatures/traits.js";
import { weightAt } from "../rules/depth.js";
import { EFFECTS, type Effect } from "../rules/items/consumables.js";
import { ARMOR_TRAITS, GEAR_TRAITS, WEAPON_TRAITS } from "../rules/items/powers.js";
import { PLANS } from "../rules/levels/rooms.js";
import type { Rogue } from "../types.js";
import { CONTENT } from "./index.js";
import type { ItemKind, ItemType, Rarity, RogueContent, RoomShape } from "./types.js";

const MOST = 10_000;
const MOST_ON_A_LEVEL = 100;
const MOST_PATCHES = 20;
const ITEM_KEYS = ["attack", "defense", "heals", "traits", "effect"] as const;

type ItemKey = (typeof ITEM_KEYS)[number];

/** The keys that each kind of item may have. It needs one of those in `needs`. */
const KINDS: Readonly<Record<ItemKind, { needs: ItemKey[]; traits?: object }>> = {
  weapon: { needs: ["attack"], traits: WEAPON_TRAITS },
  armor: { needs: ["defense"], traits: ARMOR_TRAITS },
  consumable: { needs: ["heals", "effect"] },
  other: { needs: [] },
};

const looks = {
  name: text(1, 80, 'What it is called, without "a" or "the"'),
  glyph: glyph('Its letter on the map. Put a symbol such as "#" or "*" between quotes'),
  description: v.optional(text(0, 500, "What the player reads of it"), ""),
};

const rarity = {
  minDepth: v.optional(whole(1, 1000, "The first depth where it is found"), 1),
  maxDepth: v.optional(whole(1, 1000, "The last depth where it is found; none if left out")),
  weight: v.optional(whole(0, MOST, "How common it is, beside the others of its depth"), 10),
};

type Entries<Name extends string = string> = Readonly<Record<Name, { readonly rule: string }>>;

function legendOf(entries: Entries): string {
  return Object.entries(entries)
    .map(([name, { rule }]) => `\n  ${name}: ${rule}`)
    .join("");
}

function anyOf<Name extends string>(
  entries: Entries<Name>,
  meaning: string,
): v.GenericSchema<unknown, Name[]> {
  return v.pipe(
    list(choice(Object.keys(entries) as Name[]), 0, meaning + legendOf(entries)),
    v.transform((names) => [...new Set(names)]),
  );
}

const effect = v.pipe(
  choice(Object.keys(EFFECTS) as Effect[]),
  v.description(`For a consumable: one of these${legendOf(EFFECTS)}`),
);

const style = group({
  name: text(1, 40, 'What such a level is called, without "the"'),
  description: looks.description,
  rooms: choice(Object.keys(PLANS) as RoomShape[], "Its rooms"),
  doors: v.optional(whole(0, 100, "The chance of a door where a tunnel meets a room"), 0),
  grass: v.optional(whole(0, MOST_PATCHES, "Patches of tall grass"), 0),
  water: v.optional(whole(0, MOST_PATCHES, "Pools"), 0),
  chasms: v.optional(whole(0, MOST_PATCHES, "Chasms, less any that would cut a way"), 0),
  traps: v.optional(whole(0, MOST_PATCHES, "Traps"), 0),
  ...rarity,
});

const creature = group({
  ...looks,
  verb: v.optional(text(1, 40, 'As in "The rat bites you"'), "hits"),
  hostile: v.optional(flag("If false, it never chases or strikes"), true),
  hp: whole(1, MOST, "Its hp"),
  attack: whole(0, MOST, "A blow deals attack minus defense, and at least 1"),
  defense: v.optional(whole(0, MOST, "Its defense"), 0),
  xp: whole(0, MOST, "The experience for slaying it"),
  sight: v.optional(whole(0, LIGHT_RADIUS, "How far it sees"), 6),
  persistence: v.optional(whole(0, MOST, "Turns of chase after it loses sight of the player"), 10),
  dropChance: v.optional(whole(0, 100, "The chance that it drops an item"), 0),
  traits: v.optional(anyOf(TRAITS, "Any of these"), []),
  ...rarity,
});

const item = group(
  {
    ...looks,
    kind: choice(Object.keys(KINDS) as ItemKind[], "Its kind"),
    attack: v.optional(whole(0, MOST, "For a weapon: what it adds")),
    defense: v.optional(whole(0, MOST, "For armor: what it adds")),
    heals: v.optional(whole(0, MOST, "For a consumable: the hp regained")),
    traits: v.optional(
      anyOf(GEAR_TRAITS, "For a weapon, any up to desperate; for armor, the rest"),
    ),
    effect: v.optional(effect),
    ...rarity,
  },
  "",
  (key, { kind }) => !isItemKind(kind) || suitsKind(key, kind),
);

function isItemKind(kind: unknown): kind is ItemKind {
  return typeof kind === "string" && Object.hasOwn(KINDS, kind);
}

function suitsKind(key: string, kind: ItemKind): boolean {
  const { needs, traits } = KINDS[kind];
  const itemKey = ITEM_KEYS.find((each) => each === key);
  return !itemKey || (itemKey === "traits" ? traits !== undefined : needs.includes(itemKey));
}

const schema = group({
  player: group(
    {
      hp: whole(1, 100 * MOST, "Max hp"),
      attack: whole(0, MOST, "Base attack"),
      defense: whole(0, MOST, "Base defense"),
      hpPerLevel: whole(0, MOST, "Max hp gained with each experience level"),
      xpStep: whole(1, MOST, "Level L ends at xpStep * L * (L + 1) experience"),
    },
    "The hero at the start.",
  ),
  level: group(
    {
      creatures: whole(0, MOST_ON_A_LEVEL, "Creatures; a pack or an escort counts as one"),
      items: whole(0, MOST_ON_A_LEVEL, "Items"),
      shrine: whole(0, 100, "The chance of a shrine, below the first level"),
      vault: whole(0, 100, "The chance of a vault, likewise"),
    },
    "What a new level holds.",
  ),
  regeneration: group(
    {
      every: whole(1, 100 * MOST, "Turns between gains"),
      percent: whole(0, 100, "Share of max hp; a gain is at least 1 unless this is 0"),
    },
    "How the hero's wounds heal.",
  ),
  repopulation: group(
    {
      every: whole(1, 100 * MOST, "Turns between tries"),
      chance: whole(0, 100, "The chance of each try"),
      limit: whole(0, MOST_ON_A_LEVEL, "None comes to a level that has this many"),
      dwindle: whole(
        0,
        100,
        "Percent of its experience that each loses, per newcomer to its level",
      ),
    },
    "How new creatures appear, out of sight.",
  ),
  waking: group(
    {
      turns: whole(1, 100 * MOST, "Turns that add 1 to the wrath, as each new depth does"),
      strength: whole(0, 1000, "Newcomers are as at this percent of the wrath, as a depth"),
      chance: whole(0, MOST, "On the climb: chance added per wrath, in hundredths"),
    },
    "How the barrow's wrath grows, and guards the way out.",
  ),
  elites: group(
    {
      minDepth: whole(1, 1000, "The first depth where they wander"),
      chance: whole(0, 100, "What each level from there adds to a foe's chance to be one"),
      mostChance: whole(0, 100, "The most that this comes to"),
      traitEvery: whole(1, 1000, "Levels for each trait gained beyond the first"),
      hp: whole(1, 1000, "Their hp, in percent of their kind's"),
      xp: whole(0, 1000, "Their experience, likewise"),
    },
    "Named creatures with more traits than their kind.",
  ),
  growth: group(
    {
      attack: whole(0, MOST, "Hostile creatures' attack, in hundredths of a point"),
      defense: whole(0, MOST, "Creatures' defense, likewise"),
      gear: whole(0, MOST, "Weapons and armor, likewise"),
      might: whole(0, 1000, "Hostile creatures' attack again, in percent of that at depth 1"),
      hp: whole(0, 1000, "Creatures' hp, likewise"),
      xp: whole(0, 1000, "Their experience, likewise"),
      healing: whole(0, 1000, "Healing, likewise, in whole doses"),
    },
    "What each level below the first adds.",
  ),
  styles: table(style, "Styles of level by id."),
  creatures: table(creature, "Creatures by id, with their figures at depth 1."),
  items: table(item, "Items by id, with their figures at depth 1."),
});

function conflicts(content: RogueContent): Conflict[] {
  const items = Object.entries(content.items).flatMap(([id, row]) => conflictsInItem(id, row));
  return [...conflictsOfDepth(content), ...items];
}

/** Every depth must have something to draw from each table. */
function conflictsOfDepth(content: RogueContent): Conflict[] {
  const found: Conflict[] = [];
  for (const name of ["styles", "creatures", "items"] as const) {
    const rows: [string, Rarity][] = Object.entries(content[name]);
    for (const [id, { minDepth, maxDepth = minDepth }] of rows) {
      if (maxDepth < minDepth) {
        const paths = ["maxDepth", "minDepth"].map((key) => [name, id, key]);
        found.push({ paths, message: `${name}.${id} has its maxDepth before its minDepth` });
      }
    }
    // A gap can begin only at the top, or where some row ends.
    const starts = [1, ...rows.flatMap(([, { maxDepth }]) => (maxDepth ? [maxDepth + 1] : []))];
    const gaps = starts.filter((depth) => !rows.some(([, row]) => weightAt(depth, row) > 0));
    if (gaps.length > 0) {
      const need = `one of the ${name} must be found at depth ${Math.min(...gaps)}, with a weight above 0`;
      const advice = name === "styles" ? "" : `. For none, set level.${name} to 0.`;
      found.push({ paths: [[name]], message: need + advice });
    }
  }
  return found;
}

function conflictsInItem(id: string, row: ItemType): Conflict[] {
  const { needs, traits } = KINDS[row.kind];
  const conflict = (key: ItemKey, fault: string): Conflict => ({
    paths: [key, "kind"].map((blamed) => ["items", id, blamed]),
    message: `items.${id} is of the kind ${row.kind}, so it ${fault}`,
  });
  const found: Conflict[] = [];
  if (needs[0] && needs.every((key) => row[key] === undefined)) {
    found.push(conflict(needs[0], `needs ${listed(needs, "or")}`));
  }
  for (const key of ITEM_KEYS) {
    if (!suitsKind(key, row.kind) && row[key] !== undefined) {
      found.push(conflict(key, `cannot have ${key} (null removes it)`));
    }
  }
  const stray = traits && row.traits?.find((trait) => !(trait in traits));
  if (traits && stray) {
    const allowed = listed(Object.keys(traits), "or");
    found.push(conflict("traits", `cannot have the trait ${stray}, but only ${allowed}`));
  }
  return found;
}

export const rogueFormat: ContentFormat<Rogue["content"]> = {
  builtIn: CONTENT,
  schema,
  example: "creatures: { rat: { hp: 12 }, troll: null }",
  conflicts,
};
