// The treasure in the pack: what it adds to the stake, and what it costs to take up.

import { MOST_XP } from "../depth.js";
import { tell } from "../events.js";
import { itemRow, named, treasureWorthOf } from "../items/facts.js";
import { gearOf } from "../player.js";
import type { FloorItem, Item } from "../state.js";
import type { RogueWorld } from "../world.js";

/** To lift a treasure that the player has dropped, and one whose curse they bear already. */
export const LIFTING_WRATH = { dropped: 1, twin: 3 };

export function stakeOf(world: RogueWorld): number {
  return Math.min(MOST_XP, world.state.player.xp + gearOf(world).treasure);
}

/** The stake in its two parts, as every ending tells it. */
export function winningsOf(world: RogueWorld): { xp: number; treasure: number } {
  const { xp } = world.state.player;
  return { xp, treasure: stakeOf(world) - xp };
}

/** The player has climbed out. Of several victories, the richest treasure's is named. */
export function escapeBarrow(world: RogueWorld): void {
  const { state } = world;
  const { content } = world.setup;
  const [victory] = state.player.pack
    .toSorted((a, b) => treasureWorthOf(content, b) - treasureWorthOf(content, a))
    .flatMap(({ type }) => itemRow(content, type).victory ?? []);
  state.score = stakeOf(world);
  state.status = state.score > 0 ? "won" : "lost";
  tell(world, { type: "escape", ...winningsOf(world), ...(victory && { victory }) });
}

export function bears({ setup, state }: RogueWorld, curse: string): boolean {
  return state.player.pack.some(({ type }) => itemRow(setup.content, type).curse === curse);
}

/** A curse cannot hold twice, so a second treasure with it is paid for in wrath. */
export function wrathOfLifting(world: RogueWorld, { type, isDropped }: FloorItem): number {
  const { curse } = itemRow(world.setup.content, type);
  const isTwin = curse !== undefined && bears(world, curse);
  return (isDropped ? LIFTING_WRATH.dropped : 0) + (isTwin ? LIFTING_WRATH.twin : 0);
}

export function tellOfCurse(world: RogueWorld, type: "cursed" | "uncursed", item: Item): void {
  const { content } = world.setup;
  const { curse } = itemRow(content, item.type);
  if (curse !== undefined) {
    tell(world, { type, curse, ...named(content, item) });
  }
}
