// The rows and values that both sets of Small Dungeon's rules have in their content.
import * as v from "valibot";
import { choice, group, list, table, text, whole } from "../../../../kit/content/fields.js";
import { SPECIAL_IDS, SPECIALS } from "../specials.js";

export const MOST = 1_000_000;

export const weight = (meaning: string) => v.optional(whole(0, MOST, meaning), 0);

const wording = (blanks: readonly string[]) => {
  const allowed = blanks.map((blank) => `{${blank}}`);
  return v.pipe(
    text(1, 500),
    v.check(
      (words) => (words.match(/\{\w+\}/g) ?? []).every((blank) => allowed.includes(blank)),
      `must have nothing in braces but ${allowed.join(" and ")}`,
    ),
  );
};

export const wordings = (meaning: string, usual: string, blanks = ["hero", "enemy"]) => {
  return v.optional(list(wording(blanks), 1, meaning), [usual]);
};

const SPECIAL_RULES = SPECIAL_IDS.map((id) => `  ${id}: ${SPECIALS[id].rule}`);

const fighter = (specialsMeaning: string) => ({
  hp: whole(1, MOST, "Its hp"),
  damage: v.pipe(
    whole(0, MOST, "What each of its blows deals; 0 counts as 1"),
    v.transform((damage) => Math.max(1, damage)),
  ),
  gold: v.optional(whole(0, MOST, "Extended rules: the gold that it drops"), 20),
  specials: v.optional(list(choice(SPECIAL_IDS), 0, specialsMeaning), ["smash"]),
  looks: wordings("Wordings for meeting it", "{enemy} bars the way."),
  blows: wordings("Wordings for its blows, with no full stop", "{enemy} strikes"),
  falls: wordings("Wordings for its death", "{enemy} falls dead."),
});

export const commonEnemies = (meaning: string) => {
  const specials = "Extended rules: its special attacks; [smash] if left out";
  const row = group({
    name: text(1, 80, 'What it is called. The story puts "the" before it'),
    weight: v.optional(whole(0, MOST, "Its share of the enemy rooms"), 20),
    fromFloor: v.optional(whole(1, MOST, "Extended rules: the first floor that has it"), 1),
    ...fighter([specials, ...SPECIAL_RULES].join("\n")),
  });
  return table(row, meaning);
};

export const namedEnemy = (meaning = "") => {
  const name = text(1, 80, "What it is called");
  return group({ name, ...fighter("Extended rules: its special attacks") }, meaning);
};
