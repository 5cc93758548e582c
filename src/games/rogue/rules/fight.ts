// Blows, the player's and the creatures', and the figures of each.

import { unfrozen } from "../../../engine/freeze.js";
import { blocksSight } from "../frame/terrain.js";
import { tellBlow, whoIs } from "./events.js";
import { isPlayerWading, isWading } from "./footing.js";
import { settlePlayer } from "./harm.js";
import { askHooks, type CreatureHooks, modify } from "./hooks.js";
import { creatureAt, isBesidePlayer } from "./occupancy.js";
import { gearOf, playerAttack, playerDefense } from "./player.js";
import type { Creature } from "./state.js";
import { isGloating } from "./treasure/gloating.js";
import { hooksOf, type RogueWorld } from "./world.js";

export interface Blow {
  readonly attack: number;
  readonly defense: number;
  readonly damage: number;
}

/** There are no dice and no misses. */
export function damageOf(attack: number, defense: number): number {
  return Math.max(1, attack - defense);
}

function blowOf(attack: number, defense: number): Blow {
  return { attack, defense, damage: damageOf(attack, defense) };
}

/** What its traits leave of the player's defense. */
export function defenseAgainst(
  hooks: Readonly<CreatureHooks<RogueWorld>>,
  defense: number,
  baseDefense: number,
): number {
  let left = defense;
  for (const hook of hooks.playerDefense) {
    left = hook(left, baseDefense);
  }
  return left;
}

export function blowOnPlayer(world: RogueWorld, creature: Creature): Blow {
  const { conditions, baseDefense } = world.state.player;
  let defense = defenseAgainst(hooksOf(world, creature), playerDefense(world), baseDefense);
  if (conditions.warded) {
    defense += Math.floor(defense / 2);
  }
  if (conditions.stuck || isPlayerWading(world)) {
    defense = Math.floor(defense / 2);
  }
  return blowOf(creature.attack, defense);
}

export function blowOnCreature(world: RogueWorld, creature: Creature): Blow {
  let defense = modify(creature.defense, gearOf(world).hooks.creatureDefense, world, creature);
  if (isWading(world, creature)) {
    defense = Math.floor(defense / 2);
  }
  return blowOf(playerAttack(world), defense);
}

/** How many blows the player's next attack on it would be. */
export function blowsInAttack(world: RogueWorld, creature: Creature): number {
  const blows = modify(1, gearOf(world).hooks.blows, world, creature);
  return world.state.player.conditions.furious ? blows + 1 : blows;
}

/** Whom a step onto this tile would attack instead, if anyone. */
export function targetToward(world: RogueWorld, tile: number): Creature | undefined {
  let target = creatureAt(world, tile);
  if (!blocksSight(world.state.level.tiles, tile)) {
    for (const hook of gearOf(world).hooks.farTarget) {
      target ??= hook(world, tile);
    }
  }
  return target;
}

export function strikePlayer(world: RogueWorld, creature: Creature, blows: number): void {
  const { state } = world;
  const { player } = state;
  const isOver = (): boolean => state.status !== "playing" || creature.hp === 0;
  const blow = blowOnPlayer(world, creature);
  const strike = { damage: blow.damage, isBeside: isBesidePlayer(world, creature) };
  const who = whoIs(world, creature);
  creature.isBraced = false;
  for (let struck = 0; struck < blows && !isOver(); struck++) {
    player.hp = Math.max(0, player.hp - blow.damage);
    tellBlow(world, who, blow, "player", player.hp);
    settlePlayer(world, creature);
    for (const hook of gearOf(world).hooks.onStruck) {
      if (!isOver()) {
        hook(world, creature, strike);
      }
    }
  }
  for (const trait of unfrozen(creature.traits)) {
    if (!isOver()) {
      world.cache.traits.entries[trait]?.afterStrike?.(world, creature, strike);
    }
  }
}

export function isPlayerHeld(world: RogueWorld): boolean {
  return world.state.level.creatures.some((creature) => {
    return (
      creature.trail > 0 &&
      !isGloating(world, creature) &&
      (askHooks(hooksOf(world, creature).holdsPlayer, world, creature) ||
        askHooks(gearOf(world).hooks.holdsPlayer, world, creature))
    );
  });
}
