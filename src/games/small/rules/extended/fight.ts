// One beat of a fight: the hero's move, and then the enemy's.
import { chance, pick } from "../../../../engine/random.js";
import { SPECIALS, specialOf } from "../../content/specials.js";
import type { ExtendedEvent, Foe, LivingFoe, Move } from "../../frame/extended/view.js";
import type { ExtendedWorld } from "../../types.js";
import { luckOf } from "../dice.js";
import { enemyDamage, focusChange, heroDamage, isBroken, isParried } from "./blows.js";
import { change, deathBy, drink } from "./hero.js";

export function meet(world: ExtendedWorld, foe: Foe): ExtendedEvent[] {
  const enemy = { ...foe, hp: foe.maxHp, announced: null };
  world.state.enemy = enemy;
  return [{ type: "meet", enemy: foe.type }, ...mayAnnounce(world, enemy)];
}

export function fight(world: ExtendedWorld, enemy: LivingFoe, move: Move): ExtendedEvent[] {
  const { state, setup } = world;
  state.hero.focus += focusChange(state.hero, enemy, move);
  const deed = heroMoves(world, enemy, move);
  if (enemy.hp === 0) {
    state.enemy = null;
    const spoils = { gold: enemy.gold, attack: setup.content.extended.hero.attackPerKill };
    return [deed, { type: "kill", enemy: enemy.type }, ...change(state.hero, spoils)];
  }
  const events = [deed, ...enemyMoves(world, enemy, move), ...deathBy(world, enemy.type)];
  // A plain blow comes between any two specials.
  if (enemy.announced) {
    enemy.announced = null;
    return events;
  }
  return state.status === "playing" ? [...events, ...mayAnnounce(world, enemy)] : events;
}

function mayAnnounce({ setup, state }: ExtendedWorld, enemy: LivingFoe): ExtendedEvent[] {
  const specials = enemy.specials.filter(
    (id) => !SPECIALS[id].needsWounds || enemy.hp < enemy.maxHp,
  );
  if (specials.length === 0 || !chance(state.random, setup.content.extended.specialChance)) {
    return [];
  }
  enemy.announced = pick(state.random, specials);
  return [{ type: "announce", enemy: enemy.type, special: enemy.announced }];
}

function heroMoves(world: ExtendedWorld, enemy: LivingFoe, move: Move): ExtendedEvent {
  if (move === "guard") {
    return { type: "guard" };
  }
  if (move === "drink") {
    return drink(world);
  }
  if (isParried(enemy, move)) {
    return { type: "parried", enemy: enemy.type };
  }
  const luck = luckOf(world.state.random, world.setup.content.hero.spread);
  const damage = heroDamage(world, move, luck);
  enemy.hp = Math.max(0, enemy.hp - damage);
  const special = move === "special" ? "mighty" : null;
  return { type: "attack", attacker: "hero", enemy: enemy.type, damage, hpLeft: enemy.hp, special };
}

function enemyMoves(world: ExtendedWorld, enemy: LivingFoe, move: Move): ExtendedEvent[] {
  const { hero, random } = world.state;
  const { type, announced: special } = enemy;
  if (special && isBroken(enemy, move)) {
    return [{ type: "break", enemy: type, special }];
  }
  const luck = luckOf(random, world.setup.content.extended.enemySpread);
  const damage = enemyDamage(world, enemy, move, luck);
  const events: ExtendedEvent[] = [];
  if (damage > 0) {
    hero.hp = Math.max(0, hero.hp - damage);
    events.push({
      type: "attack",
      attacker: "enemy",
      enemy: type,
      damage,
      hpLeft: hero.hp,
      special,
    });
  }
  const isAverted = damage > 0 && (move === "guard" || hero.hp === 0);
  const amount = isAverted ? 0 : (specialOf(enemy)?.effect?.(hero, enemy, damage) ?? 0);
  // A special that strikes no blow is told of even if it comes to nothing.
  if (special && (amount > 0 || damage === 0)) {
    events.push({ type: "effect", enemy: type, special, amount });
  }
  return events;
}
