// The hero and the oaths as frames show them. They never change in a game, so its frames share them.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import type { HeroView } from "../../frame/view.js";
import { oathView } from "../oaths.js";
import type { Content, RogueWorld, TermsView } from "../world.js";
import { HERO_POWERS } from "./powers.js";

export function heroView({ heroes }: Pick<Content, "heroes">, id: string): HeroView {
  const { name, description, power } = rowOf(heroes, id);
  return { id, name, description, rule: rowOf<{ rule: string }>(HERO_POWERS, power).rule, power };
}

export function termsView({ setup, state, cache }: RogueWorld): TermsView {
  cache.terms ??= freeze({
    hero: heroView(setup.content, state.hero),
    oaths: state.oaths.map(oathView),
  });
  return cache.terms;
}
