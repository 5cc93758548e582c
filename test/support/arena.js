// Roguelike content with round figures of its own, so that no retuning can break a test of the rules.

import { describe, expect, test } from "vitest";
import { HEROES as BUILT_IN_HEROES, USUAL_HERO } from "../../src/games/rogue/content/heroes.js";
import { HERO_POWERS } from "../../src/games/rogue/rules/heroes/powers.js";
import { EFFECTS } from "../../src/games/rogue/rules/items/consumables.js";
import { ARMOR_TRAITS, WEAPON_TRAITS } from "../../src/games/rogue/rules/items/powers.js";
import { RUNE_POWERS } from "../../src/games/rogue/rules/runes/powers.js";
import { CURSES } from "../../src/games/rogue/rules/treasure/curses.js";
import { scenario } from "./rogue.js";

const EVERYWHERE = { description: "", minDepth: 1, weight: 10 };

export const FACE_TO_FACE = `
  ####
  #@c#
  ####`;

/** A kind of creature. It and the hero each have 100 hp, and take 10 from the other with a blow. */
export function dummy(traits = [], changes = {}) {
  const looks = { name: "dummy", glyph: "d", verb: "hits", hostile: true };
  const figures = { hp: 100, attack: 10, defense: 0, xp: 8, sight: 8, persistence: 10 };
  return { ...EVERYWHERE, ...looks, ...figures, dropChance: 0, traits, ...changes };
}

/** It stays where it is drawn, and does nothing. */
export function post(traits = [], changes = {}) {
  return dummy(["rooted", ...traits], { hostile: false, ...changes });
}

function item(name, kind, more) {
  return [name, { ...EVERYWHERE, name, glyph: "!", kind, ...more }];
}

/** Besides the plain ones, there is an item for each gear trait and each effect, under its name. */
const ITEMS = Object.fromEntries([
  item("sword", "weapon", { attack: 2 }),
  item("axe", "weapon", { attack: 3 }),
  item("mail", "armor", { defense: 4 }),
  item("salve", "consumable", { heals: 20 }),
  item("bead", "other"),
  ...Object.keys(WEAPON_TRAITS).map((id) => item(id, "weapon", { attack: 0, traits: [id] })),
  ...Object.keys(ARMOR_TRAITS).map((id) => item(id, "armor", { defense: 0, traits: [id] })),
  ...Object.keys(EFFECTS).map((id) => item(id, "consumable", { effect: id })),
]);

/** One for each curse, under its name. No tomb is dealt any. */
const TREASURES = Object.fromEntries(
  Object.keys(CURSES).map((curse) => {
    return [curse, { name: curse, glyph: "$", description: "", worth: 50, curse, deck: "none" }];
  }),
);

/** A rune for each power, under its name, with one charge that a kill brings back. */
const RUNES = Object.fromEntries(
  Object.keys(RUNE_POWERS).map((power) => {
    const row = { ...EVERYWHERE, name: power, family: "wind", power, charges: 1, recharge: "kill" };
    return [power, row];
  }),
);

/** One for each power, under its name, with no kit. */
const HEROES = Object.fromEntries([
  [USUAL_HERO, BUILT_IN_HEROES[USUAL_HERO]],
  ...Object.keys(HERO_POWERS).map((power) => {
    return [power, { ...BUILT_IN_HEROES[USUAL_HERO], name: power, power }];
  }),
]);

const BARE = { name: "Bare Rooms", rooms: "chambers", doors: 0, grass: 0, water: 0 };

/** Nothing in it happens by itself: no regeneration, newcomers, elites or growth. */
export const ARENA = {
  player: { hp: 100, attack: 10, defense: 0, hpPerLevel: 10, xpStep: 1000 },
  level: { creatures: 0, items: 0, shrine: 0, vault: 0, tombs: 0, runestoneEvery: 0, kingEvery: 0 },
  regeneration: { every: 1, percent: 0 },
  resting: { percent: 0, turns: 0 },
  repopulation: { every: 1, chance: 0, limit: 20, dwindle: 25 },
  waking: { turns: 1000, strength: 100, chance: 0 },
  elites: { minDepth: 1, chance: 0, mostChance: 100, traitEvery: 10, hp: 150, xp: 200 },
  growth: { attack: 0, defense: 0, gear: 0, might: 0, hp: 0, xp: 0, healing: 0 },
  deeps: {},
  riches: { below: 1, growth: 0 },
  styles: { bare: { ...EVERYWHERE, ...BARE, chasms: 0, traps: 0 } },
  creatures: { plain: dummy() },
  items: ITEMS,
  tombs: {},
  runes: RUNES,
  kings: {},
  treasures: TREASURES,
  heroes: HEROES,
};

/** `ARENA`, with these changes merged into its tables. */
export function arenaContent(changes = {}) {
  const tables = Object.entries(ARENA).map(([name, old]) => [name, { ...old, ...changes[name] }]);
  return Object.fromEntries(tables);
}

/** A `scenario` on that content. The legend may also give a letter a `dummy`, which it then names. */
export function arena(drawing, legend = {}, changes = {}) {
  const content = arenaContent(changes.content);
  const ids = { ...legend };
  for (const [letter, kind] of Object.entries(legend)) {
    if (kind.traits) {
      content.creatures[letter] = { ...kind, weight: 0 };
      ids[letter] = letter;
    }
  }
  return scenario(drawing, ids, { ...changes, content });
}

/** `proofs` holds a function of tests for each key of `rules`. A rule without one fails. */
export function proveEach(rules, proofs) {
  test("each has a scenario", () => {
    expect(Object.keys(proofs).sort()).toEqual(Object.keys(rules).sort());
  });
  for (const [name, tests] of Object.entries(proofs)) {
    describe(name, tests);
  }
}
