// The figures of a blow, as traits, gear, conditions and terrain bend them.

import type { RogueWorld } from "../types.js";
import { moodOf } from "./creatures/moods.js";
import { has } from "./creatures/traits.js";
import { isPlayerWading, isWading } from "./footing.js";
import { AMBUSH_BLOWS } from "./items/powers.js";
import { playerAttack, playerDefense, wears } from "./player.js";
import type { Creature } from "./state.js";

interface Blow {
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

export function blowOnPlayer(world: RogueWorld, creature: Creature): Blow {
  const { baseDefense, conditions } = world.state.player;
  let defense = playerDefense(world);
  if (has(creature, "piercing")) {
    defense -= Math.floor((defense - baseDefense) / 2);
  }
  if (conditions.warded) {
    defense += Math.floor(defense / 2);
  }
  if (conditions.stuck || isPlayerWading(world)) {
    defense = Math.floor(defense / 2);
  }
  return blowOf(creature.attack, defense);
}

export function blowOnCreature(world: RogueWorld, creature: Creature): Blow {
  let { defense } = creature;
  if (wears(world, "pierce")) {
    defense -= Math.floor(defense / 4);
  }
  if (isWading(world, creature)) {
    defense = Math.floor(defense / 2);
  }
  return blowOf(playerAttack(world), defense);
}

/** How many blows the player's next attack on it would be. */
export function blowsInAttack(world: RogueWorld, creature: Creature): number {
  const { hp, maxHp, conditions } = world.state.player;
  const isAmbush = wears(world, "ambush") && moodOf(creature) !== "hunting";
  let blows = isAmbush ? AMBUSH_BLOWS : 1;
  if (conditions.furious) {
    blows++;
  }
  if (hp * 2 <= maxHp && wears(world, "desperate")) {
    blows++;
  }
  return blows;
}
