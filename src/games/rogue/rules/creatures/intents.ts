// Announcing a maneuver, carrying it out, and aiming along a row or column.
import { blocksSight, GRID, isFlyable } from "../../frame/terrain.js";
import { isInSight, tell, whoIs } from "../events.js";
import { type Maneuver, runHooks } from "../hooks.js";
import { isBesidePlayer, isTaken } from "../occupancy.js";
import type { Creature, Intent } from "../state.js";
import { hooksOf, type RogueWorld } from "../world.js";

/** Gives whether it had something to announce, which takes its turn. */
export function announce(world: RogueWorld, creature: Creature): boolean {
  if (creature.cooldown > 0) {
    return false;
  }
  for (const { type, isPeaceful, braces = false, aim } of maneuversInOrder(world, creature)) {
    const tiles = creature.trail > 0 || isPeaceful ? aim(world, creature) : undefined;
    if (tiles) {
      creature.isBraced ||= braces;
      declare(world, creature, { type, tiles });
      return true;
    }
  }
  return false;
}

/** The turn would fall in step with its own rhythm, and a roll could not be foretold. */
function maneuversInOrder(world: RogueWorld, creature: Creature): Maneuver<RogueWorld>[] {
  const { maneuvers, variesManeuvers } = hooksOf(world, creature);
  const first = variesManeuvers ? (creature.hp + creature.at) % maneuvers.length : 0;
  return first > 0 ? [...maneuvers.slice(first), ...maneuvers.slice(0, first)] : maneuvers;
}

export function declare(world: RogueWorld, creature: Creature, intent: Intent): void {
  creature.intent = intent;
  tell(world, { type: "announce", intent: intent.type, ...whoIs(world, creature) });
}

/** The one that it has announced, if any. */
export function maneuverOf(
  world: RogueWorld,
  creature: Creature,
): Maneuver<RogueWorld> | undefined {
  return hooksOf(world, creature).maneuvers.find(({ type }) => type === creature.intent?.type);
}

export function carryOut(world: RogueWorld, creature: Creature, { tiles }: Intent): void {
  const maneuver = maneuverOf(world, creature);
  creature.intent = null;
  creature.cooldown = maneuver?.cooldown ?? 0;
  maneuver?.carryOut(world, creature, tiles);
  if (!creature.intent && creature.hp > 0 && world.state.status === "playing") {
    runHooks(hooksOf(world, creature).afterManeuver, world, creature);
  }
}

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
