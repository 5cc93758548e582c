// The hero and the oaths as frames show them. They never change in a game, so its frames share them.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf, type Setup } from "../../../../engine/game.js";
import { USUAL_HERO } from "../../content/heroes.js";
import type { HeroView } from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { oathsSworn, oathView } from "../oaths.js";
import type { Content, RogueWorld, TermsView } from "../world.js";
import { HERO_POWERS } from "./powers.js";

export function heroView({ heroes }: Pick<Content, "heroes">, id: string): HeroView {
  const { name, description, power } = rowOf(heroes, id);
  return { id, name, description, rule: rowOf<{ rule: string }>(HERO_POWERS, power).rule, power };
}

/** Those of a game with these options. */
export function termsFor({ content, options }: Setup<Rogue>): TermsView {
  const { hero = USUAL_HERO, oaths = 0, hardship } = options;
  return { hero: heroView(content, hero), oaths: oathsSworn(oaths, hardship).map(oathView) };
}

export function termsView({ setup, state, cache }: RogueWorld): TermsView {
  cache.terms ??= freeze({
    hero: heroView(setup.content, state.hero),
    oaths: state.oaths.map(oathView),
  });
  return cache.terms;
}
