// Heroes and oaths as the menus offer them.
import { capitalized, listed } from "../../../engine/text.js";
import { CONTENT } from "../content/index.js";
import { factsOf, heroView, kitOf, OATH_IDS, oathView, runeFacts } from "../frame/rulebook.js";
import type { HeroView, OathView } from "../frame/view.js";
import { nameWithCount } from "../frame/wording/items.js";
import { nameTerms } from "../frame/wording/terms.js";
import { dailyTerms } from "../options.js";
import type { Content } from "../types.js";

export interface HeroCard extends HeroView {
  /** As in "36 hp, 5 attack, 1 defense." */
  readonly figures: string;
  readonly kit: readonly { readonly name: string; readonly rule: string }[];
}

export function heroCards(content: Content): HeroCard[] {
  return Object.keys(content.heroes).map((id) => {
    const { hp, attack, defense, items, runes } = kitOf(content, id);
    const stacks = [...new Set(items)].map((type) => {
      const { name, rule } = factsOf(content, { type, bonus: 0 });
      const count = items.filter((other) => other === type).length;
      return { name: nameWithCount({ name, count }), rule };
    });
    const known = runes.map((type) => {
      const { name, rule } = runeFacts(content, type);
      return { name: `the rune ${name}`, rule };
    });
    const figures = `${hp} hp, ${attack} attack, ${defense} defense.`;
    return { ...heroView(content, id), figures, kit: [...stacks, ...known] };
  });
}

export function nameKit({ kit }: HeroCard): string {
  return `Kit: ${listed(kit.map(({ name }) => name)) || "none"}.`;
}

/** A title and a rule for each thing in it. */
export function describeKit({ kit }: HeroCard): [title: string, rule: string][] {
  return kit.map(({ name, rule }) => [`${capitalized(name)}.`, rule]);
}

export function oathLadder(): OathView[] {
  return OATH_IDS.map(oathView);
}

/** As in "the Thief, under the oath of Dusk". */
export function nameDailyTerms(seed: string): string {
  const { hero, hardship } = dailyTerms(seed);
  return nameTerms({ hero: heroView(CONTENT, hero), oaths: [oathView(hardship)] });
}
