// What the terrain does to whoever steps on it.

import type { Refusal } from "../frame/events.js";
import {
  DOOR,
  FLOOR,
  PRAYER_WRATH,
  SEAL,
  SHRINE,
  SNARE,
  TRAP,
  TRAP_PERCENT,
  WATER,
} from "../frame/terrain.js";
import { loseTrail } from "./creatures/moods.js";
import { isInSight, tell } from "./events.js";
import { harmCreature, woundOf, woundPlayer } from "./harm.js";
import { moveCreature } from "./occupancy.js";
import { cure, healShare, isImmune } from "./player.js";
import { lookAround } from "./sightings.js";
import { catchInSnare } from "./snares.js";
import type { Creature } from "./state.js";
import { wrathOfSeal } from "./tombs.js";
import { hooksOf, type RogueWorld } from "./world.js";
import { stir } from "./wrath.js";

/** Puts the player on a tile of this level, by a step or otherwise. */
export function placePlayer(world: RogueWorld, tile: number): void {
  const { player, level } = world.state;
  player.at = tile;
  world.cache.here.light.carryTo(tile, player.lightRadius);
  const terrain = level.tiles[tile];
  if (terrain === TRAP && !isImmune(world, "ground")) {
    useUp(world, tile);
    woundPlayer(world, TRAP_PERCENT, "trap");
  } else if (terrain === SEAL) {
    useUp(world, tile);
    tell(world, { type: "seal" });
    world.cache.here.tombs = null;
    world.cache.here.walks.forget();
    world.cache.here.flights.forget();
    stir(world, wrathOfSeal(world, tile) * world.setup.content.waking.turns);
  } else if (isPlayerWading(world)) {
    cure(world, "poisoned");
    level.creatures.filter((creature) => !isInSight(world, creature)).forEach(loseTrail);
  }
}

export function stepCreature(world: RogueWorld, creature: Creature, tile: number): void {
  moveCreature(world, creature, tile);
  const terrain = world.state.level.tiles[tile];
  if (terrain === DOOR && !creature.isBraced) {
    creature.dazed = Math.max(creature.dazed, 1);
  } else if (terrain === TRAP && !hooksOf(world, creature).isFlying) {
    useUp(world, tile);
    harmCreature(world, creature, woundOf(creature, TRAP_PERCENT), "trap");
  } else if (terrain === SNARE && creature.trail > 0 && !hooksOf(world, creature).isFlying) {
    catchInSnare(world, creature);
  }
}

export function isPlayerWading(world: RogueWorld): boolean {
  const { player, level } = world.state;
  return level.tiles[player.at] === WATER && !isImmune(world, "ground");
}

export function isWading(world: RogueWorld, creature: Creature): boolean {
  return world.state.level.tiles[creature.at] === WATER && !hooksOf(world, creature).isFlying;
}

export function pray(world: RogueWorld): Refusal | undefined {
  const { player, level } = world.state;
  if (level.tiles[player.at] !== SHRINE) {
    return "no-shrine";
  }
  useUp(world, player.at);
  tell(world, { type: "pray" });
  healShare(world, 100, "heal");
  cure(world, "poisoned");
  stir(world, PRAYER_WRATH * world.setup.content.waking.turns);
  return undefined;
}

/** A trap, a seal or a shrine works once, and leaves bare floor. */
function useUp(world: RogueWorld, tile: number): void {
  world.state.level.tiles[tile] = FLOOR;
  lookAround(world);
}
