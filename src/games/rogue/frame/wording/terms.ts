// The hero and the oaths in words. The usual hero, with the plain rules, goes without saying.
import { counted, listed } from "../../../../engine/text.js";
import { USUAL_HERO } from "../../content/heroes.js";
import { OATH_IDS } from "../rulebook.js";
import type { OathView, RogueView } from "../view.js";

type Terms = Pick<RogueView, "hero" | "oaths">;

/** Any more would bury the start of a game. */
const MOST_STATED = 2;

/** A title and a rule for each. */
export function termsOf({ hero, oaths }: Terms): [title: string, rule: string][] {
  const isUsual = hero.id === USUAL_HERO && hero.power === "plain";
  const sworn = oaths.map(({ name, rule }): [string, string] => [`Oath of ${name}:`, rule]);
  return isUsual ? sworn : [[`You are the ${hero.name}.`, hero.rule], ...sworn];
}

export function describeTerms(terms: Terms): string[] {
  return termsOf(terms).map((term) => term.join(" "));
}

/** Many oaths are only named. */
export function summarizeTerms({ hero, oaths }: Terms): string[] {
  if (oaths.length <= MOST_STATED) {
    return describeTerms({ hero, oaths });
  }
  const names = listed(oaths.map(({ name }) => name));
  return [...describeTerms({ hero, oaths: [] }), `Your oaths, which the help states: ${names}.`];
}

/** As in "3 oaths", "the oath of Dusk", or "3 oaths and that of Pride". Empty for none. */
export function nameOaths(oaths: readonly OathView[]): string {
  const inTurn = oaths.filter(({ id }, index) => id === OATH_IDS[index]).length;
  const last = oaths.at(-1);
  if (oaths.length === 1) {
    return `the oath of ${last?.name}`;
  }
  const further = inTurn < oaths.length ? ` and that of ${last?.name}` : "";
  return last ? counted(inTurn, "oath") + further : "";
}

/** As in "the Thief, under 3 oaths". */
export function nameTerms({ hero, oaths }: Terms): string {
  return `the ${hero.name}${oaths.length > 0 ? `, under ${nameOaths(oaths)}` : ""}`;
}
