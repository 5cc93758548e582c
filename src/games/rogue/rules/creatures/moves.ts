// A creature's steps.
import { DIRECTIONS } from "../../../../engine/grid.js";
import { leastBy } from "../../../../engine/math.js";
import { pick } from "../../../../engine/random.js";
import { GRID } from "../../frame/terrain.js";
import { beatOf } from "../beat.js";
import { stepCreature } from "../footing.js";
import { askHooks } from "../hooks.js";
import { canEnter, distancesFor, isFree } from "../occupancy.js";
import type { Creature } from "../state.js";
import { hooksOf, type RogueWorld } from "../world.js";

export const STUMBLE_EVERY = 3;

/** At leisure, it keeps off traps and chasms. */
export function wander(world: RogueWorld, creature: Creature): void {
  const tile = GRID.neighbor(creature.at, pick(world.state.random, DIRECTIONS));
  if (isFree(world, tile)) {
    take(world, creature, tile);
  }
}

/**
 * Of the steps that shorten the walk, it takes the one most nearly straight at the player. One that
 * attacks along a line makes for the nearest line first.
 */
export function chase(world: RogueWorld, creature: Creature): void {
  const { hangsBack, insteadOfStep, seeksLine } = hooksOf(world, creature);
  if (askHooks(hangsBack, world, creature) || askHooks(insteadOfStep, world, creature)) {
    return;
  }
  const quarry = world.state.player.at;
  const distances = distancesFor(world, creature);
  const stepsLeft = distances.stepsTo(creature.at);
  let best: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const direction of DIRECTIONS) {
    const tile = GRID.neighbor(creature.at, direction);
    if (canEnter(world, creature, tile) && distances.stepsTo(tile) < stepsLeft) {
      const cost = seeksLine ? GRID.stepsOffLine(tile, quarry) : GRID.distanceSquared(tile, quarry);
      if (cost < least) {
        best = tile;
        least = cost;
      }
    }
  }
  take(world, creature, best);
}

/** It stumbles now and then, since nothing of the player's own speed could ever be caught. */
export function flee(world: RogueWorld, creature: Creature): void {
  if (beatOf(world, STUMBLE_EVERY) === 0) {
    return;
  }
  const pursuer = world.state.player.at;
  const distances = distancesFor(world, creature);
  const lead = distances.stepsTo(creature.at);
  const farther = stepsOpenTo(world, creature).filter((tile) => distances.stepsTo(tile) > lead);
  const best = leastBy(farther, (tile) => -GRID.distanceSquared(tile, pursuer));
  take(world, creature, best);
}

function stepsOpenTo(world: RogueWorld, creature: Creature): number[] {
  return GRID.beside(creature.at).filter((tile) => canEnter(world, creature, tile));
}

function take(world: RogueWorld, creature: Creature, tile: number | undefined): void {
  if (tile !== undefined && !hooksOf(world, creature).isRooted) {
    stepCreature(world, creature, tile);
  }
}
