// What the stairs down tell of the king below.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { ownLookOf } from "../../content/kinds.js";
import { UNKNOWN } from "../../frame/terrain.js";
import type { KingBelow } from "../../frame/view.js";
import { createTreasure } from "../depth.js";
import { tell } from "../events.js";
import { factsOf } from "../items/view.js";
import type { RogueWorld } from "../world.js";
import { kingAt } from "./succession.js";

export function kingBelow(world: RogueWorld): KingBelow | null {
  const { level, deepest } = world.state;
  const { here } = world.cache;
  if (level.depth < deepest || (level.known[level.down] ?? UNKNOWN) === UNKNOWN) {
    return null;
  }
  if (here.kingBelow === undefined) {
    here.kingBelow = freeze(describeKingAt(world, level.depth + 1));
  }
  return here.kingBelow;
}

/** Tells of him once, when the stairs become known. */
export function herald(world: RogueWorld): void {
  const { state } = world;
  const king = state.heralded <= state.level.depth && kingBelow(world);
  if (king) {
    const { type, name, rule, prize } = king;
    state.heralded = state.level.depth + 1;
    tell(world, { type: "kingBelow", king: type, name, rule, prize: prize.name });
  }
}

function describeKingAt({ setup: { seed, content } }: RogueWorld, depth: number): KingBelow | null {
  const type = kingAt(seed, content, depth);
  if (type === undefined) {
    return null;
  }
  const king = rowOf(content.kings, type);
  const prize = factsOf(content, createTreasure(content, king.prize, depth));
  return { type, name: king.name, rule: king.rule, prize, ...ownLookOf(king) };
}
