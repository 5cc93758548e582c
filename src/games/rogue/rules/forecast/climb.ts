// What would rise on the climb, and what it would do to the player as they are now.
import type { RogueView } from "../../frame/view.js";
import { createCreature } from "../creatures/spawn.js";
import { weightAt } from "../depth.js";
import { blowOnPlayer } from "../fight.js";
import { type Content, hooksOf } from "../world.js";
import { firstOption } from "./search.js";
import { guessWorld } from "./world.js";

const MOST_NAMED = 3;

/** The kinds that hit hardest, of those that rise at the strength of this depth. */
export function worstRisen(
  view: RogueView,
  content: Content,
  depth: number,
): { name: string; damage: number }[] {
  const world = guessWorld({ view, turn: 0 }, [], 1, firstOption);
  world.state.player.conditions = {};
  return Object.entries(content.creatures)
    .filter(([, row]) => row.hostile && weightAt(depth, row) > 0 && !hooksOf(world, row).staysAway)
    .map(([type, { name }]) => {
      const creature = createCreature(content, type, depth, world.state.player.at);
      return { name, damage: blowOnPlayer(world, creature).damage };
    })
    .sort((a, b) => b.damage - a.damage)
    .slice(0, MOST_NAMED);
}
