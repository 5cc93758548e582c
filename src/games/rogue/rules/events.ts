// Events on their way into the frame. The player hears of a creature only if they can see it.
import { kindOf } from "../content/kinds.js";
import type { AttackEvent, Deed, RogueEvent, Who } from "../frame/events.js";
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
  const id = idOf(world, creature);
  const name = title ?? kindOf(world.setup.content, type).name;
  const who = { id, creature: type, name, elite: title !== null };
  return creature.phase === undefined ? who : Object.assign(who, { king: true } as const);
}

/** It has no spread, since blows are many and V8 spreads slowly. */
export function tellBlow(
  world: RogueWorld,
  { id, creature, name, elite, king }: Who,
  { attack, defense, damage }: Pick<AttackEvent, "attack" | "defense" | "damage">,
  victim: "player" | "creature",
  hpLeft: number,
): void {
  const [attacker, target] =
    victim === "player" ? ([id, "player"] as const) : (["player", id] as const);
  const blow = {
    type: "attack",
    attacker,
    target,
    attack,
    defense,
    damage,
    hpLeft,
    id,
    creature,
    name,
    elite,
  } as const;
  tell(world, king ? Object.assign(blow, { king }) : blow);
}
