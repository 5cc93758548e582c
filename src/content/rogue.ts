// The roguelike's content file. The ranges keep every figure exact far below the deepest start.
import * as v from "valibot";
import { CONTENT } from "../games/rogue/content/index.js";
import type { ItemKind, RogueContent, TraitName } from "../games/rogue/content/types.js";
import { weightAt } from "../games/rogue/depth.js";
import { LIGHT_RADIUS } from "../games/rogue/terrain.js";
import { TRAITS } from "../games/rogue/traits.js";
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
} from "./fields.js";

const MOST = 10_000;
const MOST_ON_A_LEVEL = 100;
const FIGURES = ["attack", "defense", "heals"] as const;

const FIGURE_OF: Readonly<Record<ItemKind, (typeof FIGURES)[number] | undefined>> = {
  weapon: "attack",
  armor: "defense",
  consumable: "heals",
  other: undefined,
};

const looks = {
  name: text(1, 80, 'What it is called, without "a" or "the"'),
  glyph: glyph('Its letter on the map. Put a symbol such as "#" or "*" between quotes'),
  description: v.optional(text(0, 500, "What the player reads of it"), ""),
};

const rarity = {
  minDepth: v.optional(whole(1, 1000, "The first depth where it is found"), 1),
  weight: v.optional(whole(0, MOST, "How common it is, beside the others of its depth"), 10),
};

const traitRules = Object.entries(TRAITS).map(([name, { rule }]) => `\n  ${name}: ${rule}`);
const trait = choice(Object.keys(TRAITS) as TraitName[]);

const traits = v.pipe(
  list(trait, 0, `Any of these${traitRules.join("")}`),
  v.transform((names) => [...new Set(names)]),
);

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
  traits: v.optional(traits, []),
  ...rarity,
});

const item = group({
  ...looks,
  kind: choice(Object.keys(FIGURE_OF) as ItemKind[], "Its kind"),
  attack: v.optional(whole(0, MOST, "For a weapon: what it adds")),
  defense: v.optional(whole(0, MOST, "For armor: what it adds")),
  heals: v.optional(whole(0, MOST, "For a consumable: the hp regained")),
  ...rarity,
});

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
      creatures: whole(0, MOST_ON_A_LEVEL, "Creatures"),
      items: whole(0, MOST_ON_A_LEVEL, "Items"),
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
    },
    "How new creatures appear, out of sight.",
  ),
  growth: group(
    {
      attack: whole(0, MOST, "Hostile creatures' attack, in hundredths of a point"),
      defense: whole(0, MOST, "Creatures' defense, likewise"),
      gear: whole(0, MOST, "Weapons and armor, likewise"),
      hp: whole(0, 1000, "Creatures' hp, in percent of that at depth 1"),
      xp: whole(0, 1000, "Their experience, likewise"),
      healing: whole(0, 1000, "Healing, likewise, in whole doses"),
    },
    "What each level below the first adds.",
  ),
  creatures: table(creature, "Creatures by id, with their figures at depth 1."),
  items: table(item, "Items by id, with their figures at depth 1."),
});

function conflicts(content: RogueContent): Conflict[] {
  const found: Conflict[] = [];
  for (const name of ["creatures", "items"] as const) {
    if (!Object.values(content[name]).some((row) => weightAt(1, row) > 0)) {
      const need = `one of the ${name} must have minDepth 1 and a weight above 0`;
      found.push({ paths: [[name]], message: `${need}. For none, set level.${name} to 0.` });
    }
  }
  for (const [id, row] of Object.entries(content.items)) {
    for (const figure of FIGURES) {
      const isWanted = figure === FIGURE_OF[row.kind];
      if (isWanted === (row[figure] === undefined)) {
        const fault = isWanted ? `needs ${figure}` : `cannot have ${figure} (null removes it)`;
        found.push({
          paths: [figure, "kind"].map((key) => ["items", id, key]),
          message: `items.${id} is of the kind ${row.kind}, so it ${fault}`,
        });
      }
    }
  }
  return found;
}

export const rogueFormat: ContentFormat<RogueContent> = {
  builtIn: CONTENT,
  schema,
  example: "creatures: { rat: { hp: 12 }, troll: null }",
  conflicts,
};
