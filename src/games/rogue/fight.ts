import { chance } from "../../engine/random.js";
import { rowOf } from "../../engine/table.js";
import { rollItem } from "./depth.js";
import type { AttackEvent, RogueEvent } from "./frame.js";
import { removeCreature } from "./occupancy.js";
import { layDown, named } from "./pack.js";
import { gainXp, playerAttack, playerDefense } from "./player.js";
import { idOf } from "./sightings.js";
import type { Creature } from "./state.js";
import type { RogueWorld } from "./types.js";

type Blow = Omit<AttackEvent, "type" | "damage" | "hpLeft">;

/** There are no dice and no misses. */
export function damageOf(attack: number, defense: number): number {
  return Math.max(1, attack - defense);
}

function land(victim: { hp: number }, blow: Blow): AttackEvent {
  const damage = damageOf(blow.attack, blow.defense);
  victim.hp = Math.max(0, victim.hp - damage);
  return { type: "attack", ...blow, damage, hpLeft: victim.hp };
}

export function strikeCreature(world: RogueWorld, creature: Creature): RogueEvent[] {
  const blow = land(creature, {
    attacker: "player",
    target: idOf(world, creature),
    creature: creature.type,
    attack: playerAttack(world),
    defense: creature.defense,
  });
  return creature.hp > 0 ? [blow] : [blow, ...slay(world, creature)];
}

export function strikePlayer(world: RogueWorld, creature: Creature): RogueEvent[] {
  const { state } = world;
  const id = idOf(world, creature);
  const blow = land(state.player, {
    attacker: id,
    target: "player",
    creature: creature.type,
    attack: creature.attack,
    defense: playerDefense(world),
  });
  if (state.player.hp > 0) {
    return [blow];
  }
  state.status = "lost";
  return [blow, { type: "death", id, creature: creature.type, xp: state.player.xp }];
}

function slay(world: RogueWorld, creature: Creature): RogueEvent[] {
  const { content } = world.setup;
  const { random, level } = world.state;
  const { id, type, xp, at } = creature;
  removeCreature(world, creature);
  const events: RogueEvent[] = [{ type: "kill", id, creature: type, xp }];
  if (chance(random, rowOf(content.creatures, type).dropChance)) {
    const item = rollItem(random, content, level.depth);
    layDown(world, item, at);
    events.push({ type: "loot", ...named(content, item) });
  }
  return [...events, ...gainXp(world, xp)];
}
