// Which treasures to carry, and when to let one go.
import { leastBy } from "../../../../engine/math.js";
import type { StackView } from "../../frame/view.js";
import { levelsDownFor } from "../greed.js";
import type { Situation, Tactic } from "../situation.js";

/** A treasure in the pack is kept until it is this bad a bargain, so that none is lifted and dropped by turns. */
const REGRET = -0.005;

function treasuresOf({ view }: Situation): StackView[] {
  return view.inventory.filter(({ curse }) => curse !== undefined);
}

/** Drops what is not worth its curse. What is worth it for the climb alone is left by the stairs down. */
export const shedTreasure: Tactic = (situation) => {
  const { view, here, level, greed, trip } = situation;
  if (view.stake === view.player.xp || trip.isHomeward) {
    return undefined;
  }
  const isLeaving = here === level.down && situation.memory.isCleared;
  const burden = treasuresOf(situation).find((stack) => {
    // For a hero whom curses strengthen, one may be worth carrying down and not up.
    const isBad = (levelsDown: number): boolean =>
      greed.treasure(situation, stack, levelsDown) < REGRET;
    return (isLeaving || isBad(0)) && isBad(levelsDownFor(situation));
  });
  return burden && `drop ${burden.slot}`;
};

/** The command to drop the treasure that is the worst bargain, which holds up the hunters. */
export function sacrifice(situation: Situation): string | undefined {
  const { view, greed } = situation;
  const stack = leastBy(treasuresOf(situation), (it) => {
    return greed.treasure(situation, it, levelsDownFor(situation)) + (it.worth ?? 0) / view.stake;
  });
  return stack && view.gloating === 0 ? `drop ${stack.slot}` : undefined;
}
