// Events on their way into the frame. The player hears of a creature only if they can see it.
import { kindOf } from "../content/kinds.js";
import type { Deed, RogueEvent, Who } from "../frame/events.js";
import type { Creature } from "./state.js";
import type { RogueWorld } from "./world.js";

export function tell({ cache }: RogueWorld, event: RogueEvent): void {
  cache.events.push(event);
}

export function tellDeed(world: RogueWorld, creature: Creature, type: Deed): void {
  if (isInSight(world, creature)) {
    tell(world, { type, ...whoIs(world, creature) });
  }
}

/** All that has been told since this was last asked. */
export function takeEvents({ cache }: RogueWorld): RogueEvent[] {
  const { events } = cache;
  cache.events = [];
  return events;
}

export function isInSight({ cache }: RogueWorld, thing: { at: number }): boolean {
  return cache.here.light.isLit(thing.at);
}

export function creaturesInSight(world: RogueWorld): Creature[] {
  return world.state.level.creatures.filter((creature) => isInSight(world, creature));
}

/** The id of a creature that the player knows of, which it is given on the first occasion. */
export function idOf({ state }: RogueWorld, creature: Creature): number {
  if (creature.id === 0) {
    state.creaturesSeen++;
    creature.id = state.creaturesSeen;
  }
  return creature.id;
}

export function whoIs(world: RogueWorld, creature: Creature): Who {
  const { type, title } = creature;
  return {
    id: idOf(world, creature),
    creature: type,
    name: title ?? kindOf(world.setup.content, type).name,
    elite: title !== null,
    ...(creature.phase !== undefined && { king: true }),
  };
}
