// What a creature makes of the player: whether it sees them, hunts them, flees, or is out of it.
import { kindOf } from "../../content/kinds.js";
import { GRASS, GRID } from "../../frame/terrain.js";
import type { Mood } from "../../frame/view.js";
import { beatOf } from "../beat.js";
import { isInSight, tellDeed } from "../events.js";
import { modify, runHooks } from "../hooks.js";
import { gearOf } from "../player.js";
import type { Creature, Pursuit } from "../state.js";
import { hooksOf, type RogueWorld } from "../world.js";

/** How far a creature's companions may have strayed, and still come when it calls. */
const EARSHOT = 8;

export function moodOf(world: RogueWorld, creature: Creature): Mood {
  if (hooksOf(world, creature).isAsleep) {
    return "asleep";
  }
  if (creature.dazed > 0) {
    return "dazed";
  }
  if (creature.afraid > 0) {
    return "fleeing";
  }
  return creature.trail > 0 ? "hunting" : "wandering";
}

/** Whether it is hostile and awake. */
export function isFoe(world: RogueWorld, creature: Creature): boolean {
  const { hostile } = kindOf(world.setup.content, creature.type);
  return hostile && !hooksOf(world, creature).isAsleep;
}

export function isHunted({ state }: RogueWorld): boolean {
  return state.level.creatures.some(({ trail }) => trail > 0) || state.pursuits.some(isOnTheStairs);
}

/** Whether a king's next steps bring him onto the player's level. */
function isOnTheStairs({ isOn, legs: [leg, next], walked }: Pursuit): boolean {
  return isOn && !next && walked >= (leg?.way.length ?? 0) - 1;
}

export function isItsTurn(world: RogueWorld, pace: number): boolean {
  const turns = world.state.player.conditions.hasted ? 2 * pace : pace;
  return turns === 1 || beatOf(world, turns) === 0;
}

export function seesPlayer(world: RogueWorld, creature: Creature): boolean {
  const { player } = world.state;
  // Sight is symmetric, so the player's light is also the creature's clear line.
  if (!isInSight(world, creature) || player.conditions.unseen) {
    return false;
  }
  return GRID.distanceSquared(creature.at, player.at) <= sightOf(world, creature) ** 2;
}

function sightOf(world: RogueWorld, creature: Creature): number {
  const { player, level } = world.state;
  const { sight } = kindOf(world.setup.content, creature.type);
  const isAlert = creature.trail > 0 || creature.afraid > 0;
  if (level.tiles[player.at] === GRASS) {
    return isAlert ? 1 : 0;
  }
  return isAlert ? sight : modify(sight, gearOf(world).hooks.noticeRange, world, creature);
}

/** It has seen the player, or felt them. */
export function notice(world: RogueWorld, creature: Creature): void {
  const { persistence } = kindOf(world.setup.content, creature.type);
  if (hooksOf(world, creature).isTimid || creature.stolen) {
    creature.afraid = Math.max(creature.afraid, persistence + 1);
    return;
  }
  const wasHunting = creature.trail > 0;
  if (!takeUpTrail(world, creature, persistence + 1) || wasHunting) {
    return;
  }
  tellDeed(world, creature, "noticed");
  for (const other of world.state.level.creatures) {
    if (areCompanions(creature, other) && GRID.steps(creature.at, other.at) <= EARSHOT) {
      takeUpTrail(world, other, EARSHOT + persistence);
    }
  }
}

function areCompanions(a: Creature, b: Creature): boolean {
  return a !== b && a.band !== null && a.band === b.band;
}

/** Whether it gives chase once it knows of the player. */
export function willHunt(world: RogueWorld, creature: Creature): boolean {
  const isWilling = creature.afraid === 0 && !creature.stolen && !hooksOf(world, creature).isTimid;
  return isWilling && isFoe(world, creature);
}

/** Sets it hunting for so many turns, if it is one that would. */
export function takeUpTrail(world: RogueWorld, creature: Creature, turns: number): boolean {
  if (!willHunt(world, creature)) {
    return false;
  }
  creature.trail = Math.max(creature.trail, turns);
  return true;
}

export function loseTrail(creature: Creature): void {
  creature.trail = 0;
  creature.intent = null;
}

export function shakeOffHunters({ state }: RogueWorld): void {
  state.level.creatures.forEach(loseTrail);
}

/** It has been hurt. */
export function rouse(world: RogueWorld, creature: Creature): void {
  runHooks(hooksOf(world, creature).onHurt, world, creature);
  if (isInSight(world, creature)) {
    notice(world, creature);
  }
}

/** Takes away a trait that works once. */
export function spend(creature: Creature, trait: string): void {
  creature.traits = creature.traits.filter((other) => other !== trait);
}

/** It loses so many turns, and forgets what it announced. */
export function daze(world: RogueWorld, creature: Creature, turns: number): void {
  if (!hooksOf(world, creature).isAsleep) {
    creature.dazed = Math.max(creature.dazed, turns);
    creature.intent = null;
    tellDeed(world, creature, "dazed");
  }
}

export function frighten(world: RogueWorld, creature: Creature, turns: number): void {
  loseTrail(creature);
  creature.afraid = Math.max(creature.afraid, turns + 1);
  tellDeed(world, creature, "frightened");
}
