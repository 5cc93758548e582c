import type { Creature } from "./state.js";
import type { RogueWorld } from "./types.js";

/** The id of a creature that the player can see, which it is given on the first occasion. */
export function idOf({ state }: RogueWorld, creature: Creature): number {
  if (creature.id === 0) {
    state.creaturesSeen++;
    creature.id = state.creaturesSeen;
  }
  return creature.id;
}

/** Notes each creature and item that is in sight. */
export function takeInSights(world: RogueWorld): void {
  const { level } = world.state;
  const { here } = world.cache;
  for (const creature of level.creatures) {
    if (here.light.isLit(creature.at)) {
      idOf(world, creature);
    }
  }
  for (const item of level.items) {
    if (!item.seen && here.light.isLit(item.at)) {
      item.seen = true;
      here.items = null;
    }
  }
}
