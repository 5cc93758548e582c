// The only code that adds, moves or removes a creature, so that positions and occupancy agree.
import type { Creature } from "./state.js";
import { isWalkable } from "./terrain.js";
import type { RogueWorld } from "./types.js";

export function creatureAt({ state, cache }: RogueWorld, tile: number): Creature | undefined {
  if (!cache.here.occupied[tile]) {
    return undefined;
  }
  return state.level.creatures.find((creature) => creature.at === tile);
}

export function isFree({ state, cache }: RogueWorld, tile: number): boolean {
  const isTaken = cache.here.occupied[tile] === 1 || tile === state.player.at;
  return !isTaken && isWalkable(state.level.tiles, tile);
}

export function addCreature({ state, cache }: RogueWorld, creature: Creature): void {
  state.level.creatures.push(creature);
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
