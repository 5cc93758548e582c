import type { RogueWorld } from "./world.js";

/**
 * Where the turn falls in a rhythm of so many turns. Rules read the turn through this alone, which
 * notes the rhythm, so that a search knows when two positions differ in nothing but their turn.
 */
export function beatOf({ state, cache }: RogueWorld, turns: number): number {
  const { cycle } = cache;
  while (cache.cycle % turns !== 0) {
    cache.cycle += cycle;
  }
  return state.turn % turns;
}
