// What would rise on the climb, and what it would do to the player as they are now.
import type { RogueView } from "../../frame/view.js";
import { TRAIT_REGISTRY } from "../creatures/traits.js";
import { figuresAt, memoByDepth, weightAt } from "../depth.js";
import { damageOf, defenseAgainst } from "../fight.js";
import type { Content } from "../world.js";

const MOST_NAMED = 3;

const huntersAt = memoByDepth((content, depth) => {
  return Object.entries(content.creatures).flatMap(([type, row]) => {
    const hooks = TRAIT_REGISTRY.hooksOf(row.traits);
    const rises = row.hostile && weightAt(depth, row) > 0 && !hooks.staysAway;
    return rises ? [{ name: row.name, attack: figuresAt(content, type, depth).attack, hooks }] : [];
  });
});

/** The kinds that hit hardest, of those that rise at the strength of this depth. */
export function worstRisen(
  { player: { defense, baseDefense } }: RogueView,
  content: Content,
  depth: number,
): { name: string; damage: number }[] {
  return huntersAt(content, depth)
    .map(({ name, attack, hooks }) => {
      return { name, damage: damageOf(attack, defenseAgainst(hooks, defense, baseDefense)) };
    })
    .sort((a, b) => b.damage - a.damage)
    .slice(0, MOST_NAMED);
}
