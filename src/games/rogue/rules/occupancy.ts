// The only code that adds, moves or removes a creature, so that positions and occupancy agree.
// The list of creatures is replaced and never changed, so a loop over it is safe while they come and go.
import type { DistanceMap } from "../../../engine/paths.js";
import { GRID, isFlyable, isSafe, isUnbarred } from "../frame/terrain.js";
import type { Creature } from "./state.js";
import { hooksOf, type RogueWorld } from "./world.js";

export function creatureAt({ state, cache }: RogueWorld, tile: number): Creature | undefined {
  if (cache.here.occupied[tile]) {
    for (const creature of state.level.creatures) {
      if (creature.at === tile) {
        return creature;
      }
    }
  }
  return undefined;
}

export function isTaken({ state, cache }: RogueWorld, tile: number): boolean {
  return cache.here.occupied[tile] === 1 || tile === state.player.at;
}

export function stepsToPlayer({ state }: RogueWorld, creature: Creature): number {
  return GRID.steps(creature.at, state.player.at);
}

export function isBesidePlayer(world: RogueWorld, creature: Creature): boolean {
  return stepsToPlayer(world, creature) === 1;
}

/** Whether anyone may be put here. */
export function isFree(world: RogueWorld, tile: number): boolean {
  return !isTaken(world, tile) && isSafe(world.state.level.tiles, tile);
}

export function canEnter(world: RogueWorld, creature: Creature, tile: number): boolean {
  const isPassable = hooksOf(world, creature).isFlying ? isFlyable : isUnbarred;
  return !isTaken(world, tile) && isPassable(world.state.level.tiles, tile);
}

export function nearestFreeTile(world: RogueWorld, tile: number): number | undefined {
  return world.cache.here.walks.from(tile).nearest((near) => isFree(world, near));
}

/** To the player, by the ways that are open to it. */
export function distancesFor(world: RogueWorld, creature: Creature): DistanceMap {
  const { flights, walks } = world.cache.here;
  return (hooksOf(world, creature).isFlying ? flights : walks).from(world.state.player.at);
}

export function addCreature({ state, cache }: RogueWorld, creature: Creature): void {
  state.level.creatures = [...state.level.creatures, creature];
  cache.here.occupied[creature.at] = 1;
}

export function moveCreature({ cache }: RogueWorld, creature: Creature, tile: number): void {
  cache.here.occupied[creature.at] = 0;
  cache.here.occupied[tile] = 1;
  creature.at = tile;
}

export function removeCreature({ state, cache }: RogueWorld, creature: Creature): void {
  state.level.creatures = state.level.creatures.filter((other) => other !== creature);
  cache.here.occupied[creature.at] = 0;
}
