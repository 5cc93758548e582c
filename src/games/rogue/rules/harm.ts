// Losing hp to anything but a blow, and dying of whatever cause.

import { shareOf } from "../../../engine/math.js";
import { chance } from "../../../engine/random.js";
import type { Cause } from "../frame/events.js";
import { isWalkable } from "../frame/terrain.js";
import { rouse } from "./creatures/moods.js";
import { rollItem } from "./depth.js";
import { isInSight, tell, whoIs } from "./events.js";
import { askHooks, runHooks } from "./hooks.js";
import { named } from "./items/facts.js";
import { layDown } from "./items/pack.js";
import { removeCreature } from "./occupancy.js";
import { gainXp, gearOf, isBanned } from "./player.js";
import type { Creature } from "./state.js";
import { isGloating, stopGloating } from "./treasure/gloating.js";
import { winningsOf } from "./treasure/hoard.js";
import { hooksOf, type RogueWorld } from "./world.js";

/** These take a share of max hp, which would make short work of a king. */
const SHARES: readonly Cause[] = ["trap", "snare", "fire", "burst", "onslaught", "fall"];

export function bearableHarm(world: RogueWorld, creature: Creature, harm: number): number {
  return Math.min(harm, shareOf(creature.maxHp, hooksOf(world, creature).mostHarm));
}

const AIMED: readonly Cause[] = ["fall", "crash", "execution", "betrayal"];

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
    tell(world, { type: "death", ...winningsOf(world), ...whoIs(world, killer) });
  }
}

export function harmCreature(
  world: RogueWorld,
  creature: Creature,
  harm: number,
  cause: Cause,
): void {
  const damage = SHARES.includes(cause) ? bearableHarm(world, creature, harm) : harm;
  // Nothing dies unseen, or its experience would tell of it. What the player aimed at was in sight then.
  const isWitnessed = isInSight(world, creature) || AIMED.includes(cause);
  creature.hp = Math.max(isWitnessed ? 0 : 1, creature.hp - damage);
  if (isWitnessed && damage > 0) {
    const who = whoIs(world, creature);
    tell(world, { type: "harm", target: who.id, cause, damage, hpLeft: creature.hp, ...who });
  }
  settleCreature(world, creature);
}

/** What follows when a creature has lost hp. */
export function settleCreature(world: RogueWorld, creature: Creature): void {
  const { isFlying, insteadOfDeath } = hooksOf(world, creature);
  const wasGloating = isGloating(world, creature);
  const hasFallen = !isFlying && !isWalkable(world.state.level.tiles, creature.at);
  if (creature.hp > 0 || (!hasFallen && askHooks(insteadOfDeath, world, creature))) {
    rouse(world, creature);
  } else {
    slay(world, creature);
  }
  // One that the hurt has set hunting counts too, or it would stand and take more.
  if (wasGloating || isGloating(world, creature)) {
    stopGloating(world);
  }
}

function slay(world: RogueWorld, creature: Creature): void {
  const { xp } = creature;
  removeCreature(world, creature);
  world.state.player.kills++;
  tell(world, { type: "kill", xp, ...whoIs(world, creature) });
  dropLoot(world, creature);
  runHooks(hooksOf(world, creature).onSlain, world, creature);
  runHooks(gearOf(world).hooks.onKill, world, creature);
  gainXp(world, xp);
}

/** Over a chasm, it is all lost. */
function dropLoot(world: RogueWorld, { at, title, stolen, dropChance }: Creature): void {
  const { content } = world.setup;
  const { random, level } = world.state;
  if (!isWalkable(level.tiles, at)) {
    return;
  }
  const loot = stolen ? [stolen] : [];
  if (chance(random, dropChance) && (title !== null || !isBanned(world, "loot"))) {
    loot.push(rollItem(random, content, level.depth));
  }
  for (const item of loot) {
    layDown(world, item, at);
    if (isInSight(world, { at })) {
      tell(world, { type: "loot", ...named(content, item) });
    }
  }
}
