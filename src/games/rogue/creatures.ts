// What a creature does with its turn.
import type { Frozen } from "../../engine/freeze.js";
import { DIRECTIONS } from "../../engine/grid.js";
import { pick } from "../../engine/random.js";
import { rowOf } from "../../engine/table.js";
import type { CreatureType } from "./content/types.js";
import { strikePlayer } from "./fight.js";
import type { RogueEvent } from "./frame.js";
import { isFree, moveCreature } from "./occupancy.js";
import { idOf } from "./sightings.js";
import type { Creature } from "./state.js";
import { GRID } from "./terrain.js";
import { TRAITS } from "./traits.js";
import type { RogueWorld } from "./types.js";

export function act(world: RogueWorld, creature: Creature, events: RogueEvent[]): void {
  const { state } = world;
  const type = rowOf(world.setup.content.creatures, creature.type);
  const traits = type.traits.map((name) => TRAITS[name]);
  for (const trait of traits) {
    trait.upkeep?.(creature);
  }

  if (!watch(world, creature, type, events) && creature.trail > 0) {
    creature.trail--;
  }
  if (traits.some((trait) => trait.rests?.(state))) {
    return;
  }
  const isHunting = creature.trail > 0;
  if (isHunting && GRID.distanceSquared(creature.at, state.player.at) === 1) {
    events.push(...strikePlayer(world, creature));
    return;
  }
  if (isHunting && !traits.some((trait) => trait.strays?.(state))) {
    chase(world, creature);
  } else {
    wander(world, creature);
  }
  // It may have stepped into sight.
  watch(world, creature, type, events);
}

/** Takes up the player's trail, if it is hostile and can see them. */
function watch(
  world: RogueWorld,
  creature: Creature,
  type: Frozen<CreatureType>,
  events: RogueEvent[],
): boolean {
  // Sight is symmetric, so the player's light is also the creature's clear line.
  const sees =
    type.hostile &&
    world.cache.here.light.isLit(creature.at) &&
    GRID.distanceSquared(creature.at, world.state.player.at) <= type.sight * type.sight;
  if (!sees) {
    return false;
  }
  if (creature.trail === 0) {
    events.push({ type: "noticed", id: idOf(world, creature), creature: creature.type });
  }
  creature.trail = type.persistence + 1;
  return true;
}

function wander(world: RogueWorld, creature: Creature): void {
  const tile = GRID.neighbor(creature.at, pick(world.state.random, DIRECTIONS));
  if (isFree(world, tile)) {
    moveCreature(world, creature, tile);
  }
}

/** Of the steps that shorten the walk, it takes the one most nearly straight at the player. */
function chase(world: RogueWorld, creature: Creature): void {
  const quarry = world.state.player.at;
  const distances = world.cache.here.distances.from(quarry);
  const stepsLeft = distances.stepsTo(creature.at);
  const [best] = DIRECTIONS.map((direction) => GRID.neighbor(creature.at, direction))
    .filter((tile) => isFree(world, tile) && distances.stepsTo(tile) < stepsLeft)
    .sort((a, b) => GRID.distanceSquared(a, quarry) - GRID.distanceSquared(b, quarry));
  if (best !== undefined) {
    moveCreature(world, creature, best);
  }
}
