// Losing hp to anything but a blow, and dying of whatever cause.

import { shareOf } from "../../../engine/math.js";
import { chance } from "../../../engine/random.js";
import type { Cause } from "../frame/events.js";
import { GRID, isWalkable } from "../frame/terrain.js";
import type { RogueWorld } from "../types.js";
import { daze, rouse, spend } from "./creatures/moods.js";
import { DAZZLE, has, NOURISHING_PERCENT } from "./creatures/traits.js";
import { rollItem } from "./depth.js";
import { named } from "./items/facts.js";
import { layDown } from "./items/pack.js";
import { REAPING_PERCENT } from "./items/powers.js";
import { removeCreature } from "./occupancy.js";
import { gainXp, healShare, wears } from "./player.js";
import { revealLevel } from "./sightings.js";
import type { Creature } from "./state.js";
import { isInSight, tell, tellDeed, whoIs } from "./telling.js";

/** A share of max hp, but never the last point: only a creature can kill. */
export function woundOf({ hp, maxHp }: { hp: number; maxHp: number }, percent: number): number {
  return Math.min(hp - 1, shareOf(maxHp, percent));
}

export function woundPlayer(world: RogueWorld, percent: number, cause: Cause): void {
  const damage = woundOf(world.state.player, percent);
  if (damage > 0) {
    takeFromPlayer(world, damage, cause);
  }
}

export function harmPlayer(world: RogueWorld, by: Creature, damage: number, cause: Cause): void {
  takeFromPlayer(world, damage, cause);
  settlePlayer(world, by);
}

function takeFromPlayer(world: RogueWorld, damage: number, cause: Cause): void {
  const { player } = world.state;
  player.hp = Math.max(0, player.hp - damage);
  tell(world, { type: "harm", target: "player", cause, damage, hpLeft: player.hp });
}

/** Ends the game if this creature has taken the player's last hp. */
export function settlePlayer(world: RogueWorld, killer: Creature): void {
  const { state } = world;
  if (state.player.hp === 0) {
    state.status = "lost";
    tell(world, { type: "death", xp: state.player.xp, ...whoIs(world, killer) });
  }
}

export function harmCreature(
  world: RogueWorld,
  creature: Creature,
  damage: number,
  cause: Cause,
): void {
  // Nothing dies unseen, or its experience would tell of it. What falls was in sight when struck.
  const isWitnessed = isInSight(world, creature) || cause === "fall";
  creature.hp = Math.max(isWitnessed ? 0 : 1, creature.hp - damage);
  if (isWitnessed && damage > 0) {
    const who = whoIs(world, creature);
    tell(world, { type: "harm", target: who.id, cause, damage, hpLeft: creature.hp, ...who });
  }
  settleCreature(world, creature);
}

/** What follows when a creature has lost hp. */
export function settleCreature(world: RogueWorld, creature: Creature): void {
  const hasFallen = !isWalkable(world.state.level.tiles, creature.at) && !has(creature, "flying");
  if (creature.hp > 0) {
    rouse(world, creature);
  } else if (has(creature, "undying") && !hasFallen) {
    spend(creature, "undying");
    creature.hp = shareOf(creature.maxHp, 50);
    creature.intent = null;
    tellDeed(world, creature, "revived");
    rouse(world, creature);
  } else {
    slay(world, creature);
  }
}

function slay(world: RogueWorld, creature: Creature): void {
  const { xp } = creature;
  removeCreature(world, creature);
  world.state.player.kills++;
  tell(world, { type: "kill", xp, ...whoIs(world, creature) });
  dropLoot(world, creature);
  if (has(creature, "dazzling")) {
    dazzle(world, creature.at);
  }
  if (has(creature, "revealing")) {
    revealLevel(world);
  }
  if (has(creature, "nourishing")) {
    healShare(world, NOURISHING_PERCENT, "heal");
  }
  if (xp > 0 && wears(world, "reap") && !world.state.player.conditions.withered) {
    healShare(world, REAPING_PERCENT, "heal");
  }
  gainXp(world, xp);
}

/** Over a chasm, it is all lost. */
function dropLoot(world: RogueWorld, { at, stolen, dropChance }: Creature): void {
  const { content } = world.setup;
  const { random, level } = world.state;
  if (!isWalkable(level.tiles, at)) {
    return;
  }
  const loot = stolen ? [stolen] : [];
  if (chance(random, dropChance)) {
    loot.push(rollItem(random, content, level.depth));
  }
  for (const item of loot) {
    layDown(world, item, at);
    if (isInSight(world, { at })) {
      tell(world, { type: "loot", ...named(content, item) });
    }
  }
}

function dazzle(world: RogueWorld, tile: number): void {
  for (const other of world.state.level.creatures) {
    if (GRID.steps(tile, other.at) <= DAZZLE.steps) {
      daze(world, other, DAZZLE.turns);
    }
  }
}
