import { freeze } from "../../../engine/freeze.js";
import type { Refusal } from "../frame/events.js";
import { createLevelCache } from "./cache.js";
import { copyLevel } from "./copies.js";
import { moodOf } from "./creatures/moods.js";
import { tell, tellDeed } from "./events.js";
import { leaveKings, meetKings } from "./kings/pursuit.js";
import { buildLevel } from "./levels/build.js";
import {
  addCreature,
  creatureAt,
  isBesidePlayer,
  moveCreature,
  nearestFreeTile,
  removeCreature,
} from "./occupancy.js";
import { cure, gearOf } from "./player.js";
import { lookAround } from "./sightings.js";
import type { Creature, Level } from "./state.js";
import { isGloating } from "./treasure/gloating.js";
import { escapeBarrow } from "./treasure/hoard.js";
import { climbOutOfTrial } from "./trials/goal.js";
import { hooksOf, type RogueWorld } from "./world.js";

export function takeStairs(world: RogueWorld, direction: "up" | "down"): Refusal | undefined {
  const { player, level } = world.state;
  if (player.at !== level[direction]) {
    return `no-${direction}-stairs`;
  }
  if (world.setup.content.trial) {
    return climbOutOfTrial(world);
  }
  if (direction === "up" && level.depth === 1) {
    escapeBarrow(world);
    return undefined;
  }
  const depth = level.depth + (direction === "down" ? 1 : -1);
  leaveKings(world, depth);
  const followers = leaveLevel(world);
  changeLevel(world, direction, depth);
  cure(world, "stuck");
  for (const hook of gearOf(world).hooks.onStairs) {
    hook(world);
  }
  clearStairs(world);
  for (const follower of followers) {
    follow(world, follower);
  }
  meetKings(world);
  return undefined;
}

/** By the ways that the player knows. */
export function stepsToExit({ state, cache }: RogueWorld): number | null {
  const { stepsAbove } = state.level;
  const steps = cache.here.wayOut.stepsFrom(state.player.at);
  return steps === null || stepsAbove === null ? null : steps + stepsAbove;
}

/** Gives the hunters beside the player, which go along. */
function leaveLevel(world: RogueWorld): Creature[] {
  const { level } = world.state;
  const followers = level.creatures.filter((creature) => {
    const isAtHand = isBesidePlayer(world, creature) && !isGloating(world, creature);
    return isAtHand && moodOf(world, creature) === "hunting" && !hooksOf(world, creature).isRooted;
  });
  for (const creature of level.creatures) {
    // It would otherwise land on a player who returns, with no warning. So it counts as dodged.
    creature.isBraced ||= creature.intent !== null;
    creature.intent = null;
  }
  for (const follower of followers) {
    removeCreature(world, follower);
  }
  return followers;
}

function changeLevel(world: RogueWorld, direction: "up" | "down", depth: number): void {
  const { setup, state, cache } = world;
  const steps = stepsToExit(world);
  const asLeft = state.levelsLeft[depth];
  const levelsLeft: Record<number, Level> = {};
  for (const level of [...Object.values(state.levelsLeft), freeze(state.level)]) {
    if (level !== asLeft) {
      levelsLeft[level.depth] = level;
    }
  }
  state.levelsLeft = Object.freeze(levelsLeft);
  state.level = asLeft ? copyLevel(asLeft) : buildLevel(setup.seed, setup.content, depth);
  state.deepest = Math.max(state.deepest, depth);
  state.player.at = direction === "down" ? state.level.up : state.level.down;
  if (direction === "down") {
    state.level.stepsAbove = steps;
  }
  cache.here = createLevelCache(state.level);
  lookAround(world);
  tell(world, { type: "stairs", direction, depth, isNew: !asLeft });
}

/** Moves a creature that stands where the player has arrived. */
function clearStairs(world: RogueWorld): void {
  const stairs = world.state.player.at;
  const creature = creatureAt(world, stairs);
  if (!creature) {
    return;
  }
  const tile = nearestFreeTile(world, stairs);
  if (tile === undefined) {
    removeCreature(world, creature);
  } else {
    moveCreature(world, creature, tile);
  }
}

function follow(world: RogueWorld, follower: Creature): void {
  const at = nearestFreeTile(world, world.state.player.at);
  if (at !== undefined) {
    // It loses no turn, or a dance on the stairs would slay it for nothing.
    addCreature(world, Object.assign(follower, { at, band: null }));
    tellDeed(world, follower, "followed");
  }
}
