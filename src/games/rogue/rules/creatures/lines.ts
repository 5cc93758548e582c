// Attacks along a row or column.

import { blocksSight, GRID, isFlyable } from "../../frame/terrain.js";
import type { RogueWorld } from "../../types.js";
import { isBesidePlayer, isTaken } from "../occupancy.js";
import type { Creature } from "../state.js";
import { isInSight } from "../telling.js";

/**
 * The tiles from a creature through the player and on, for `range` tiles at most. Nothing, unless it
 * has a clear line to a player who is not beside it. The line ends where the player's sight does.
 */
export function lineAtPlayer(
  world: RogueWorld,
  creature: Creature,
  range: number,
  isPassable = isFlyable,
): number[] | undefined {
  const { player, level } = world.state;
  const direction = GRID.directionTo(creature.at, player.at);
  if (direction === undefined || isBesidePlayer(world, creature)) {
    return undefined;
  }
  const line: number[] = [];
  let at = GRID.neighbor(creature.at, direction);
  while (line.length < range && isPassable(level.tiles, at) && isInSight(world, { at })) {
    line.push(at);
    if (blocksSight(level.tiles, at)) {
      break;
    }
    at = GRID.neighbor(at, direction);
  }
  return reachesPlayer(world, line) ? line : undefined;
}

/** Whether the player is the first that the line meets. */
export function reachesPlayer(world: RogueWorld, line: readonly number[]): boolean {
  return line.find((tile) => isTaken(world, tile)) === world.state.player.at;
}
