// The tactician: the bot of that name, and the hero's own judgement under `auto`. It reads only the
// view, and prices each choice in hp. Its sums are exact or plain IEEE, so alike on every platform.
import { clamp } from "../../../engine/math.js";
import type { Changes, Range, SpecialId } from "../content/types.js";
import { isOpen } from "../frame/extended/choices.js";
import type { Choice, Door, ExtendedView, Foe, Hero, LivingFoe } from "../frame/extended/view.js";

const DEATH = 400;
const POTION = 32;
const FOCUS = 4;

/** What a point of each is worth with a whole floor still to go. */
const WORTH_A_FLOOR = { attack: 4, armor: 5, maxHp: 0.8 };

export function tacticianChooses(view: ExtendedView): string {
  let best = { command: "", worth: Number.NEGATIVE_INFINITY };
  for (const choice of view.choices.filter(isOpen)) {
    const worth = view.enemy ? worthInFight(view, view.enemy, choice) : worthInPeace(view, choice);
    if (worth > best.worth) {
      best = { command: choice.command, worth };
    }
  }
  return best.command;
}

function worthInFight(view: ExtendedView, enemy: LivingFoe, choice: Choice): number {
  const { hero } = view;
  const { deals = { min: 0, max: 0 }, takes = { min: 0, max: 0 }, changes = {} } = choice;
  const survives = 1 - chanceOfAtLeast(deals, enemy.hp);
  const hp = hero.hp + (changes.hp ?? 0);
  const beatsLeft = beatsToKill(hero, Math.max(1, enemy.hp - meanOf(deals)));
  const now = meanOf(takes) + effectCost(hero, enemy, choice) + DEATH * chanceOfAtLeast(takes, hp);
  const later = (beatsLeft - 1) * blowOf(hero, enemy);
  // To be left within one blow of death will cost a potion.
  const isCornered = hp - meanOf(takes) <= blowOf(hero, enemy) * 1.3 && beatsLeft > 1;
  const cost = now + later + (isCornered ? POTION : 0);
  return worthOf(view, changes) - survives * cost;
}

/** Beyond its damage, what the announced special costs if this is the answer. */
function effectCost(hero: Hero, enemy: LivingFoe, { command }: Choice): number {
  if (!enemy.announced || command === "special") {
    return 0;
  }
  const blow = blowOf(hero, enemy);
  const unguarded = command === "guard" ? 0 : 1;
  const costs: Partial<Record<SpecialId, number>> = {
    venom: unguarded * 21,
    steal: (unguarded * hero.gold) / 2,
    gulp: unguarded * Math.min(1, hero.potions) * POTION,
    drain: (unguarded * 1.5 * blow * blow) / Math.max(1, hero.attack),
    rage: 0.4 * blow * beatsToKill(hero, enemy.hp),
    mend: (blow * enemy.maxHp) / 4 / Math.max(1, hero.attack),
  };
  return costs[enemy.announced] ?? 0;
}

/**
 * In three bands: what is worth doing in the room is above 0, the ways on are a little below, and
 * what does harm is hundreds below, so that it is chosen only where the room cannot be left.
 */
function worthInPeace(view: ExtendedView, choice: Choice): number {
  const { command, changes = {}, risk, door } = choice;
  if (door || command === "next") {
    return door ? (worthOfDoor(view, door) - 10 * DEATH) / DEATH : -1;
  }
  const { hero } = view;
  const isHealthy = hero.hp * 3 > hero.maxHp * 2;
  switch (command) {
    case "drink":
      return worthOfDrinking(view, changes);
    case "open":
      return hero.hp * 2 > hero.maxHp ? 1 : -DEATH;
    case "shortcut":
      return 2;
    case "detour":
      return isHealthy ? 3 : 1;
  }
  const hp = hero.hp + (changes.hp ?? 0);
  const mishap = risk ? (risk.chance / 100) * (risk.damage + (risk.damage >= hp ? DEATH : 0)) : 0;
  const worth = worthOf(view, changes) - mishap - (hp <= 0 ? DEATH : 0);
  return worth > 0 ? worth : worth - DEATH;
}

/** Between fights a potion costs no beat, so that is the time: when none of it is spilled. */
function worthOfDrinking({ hero, choices }: ExtendedView, { hp = 0 }: Changes): number {
  const isSpilled = hero.hp + hp === hero.maxHp && hp < POTION;
  const mayHealOtherwise = choices.some(({ door }) => door && isRestful(door));
  return isSpilled || mayHealOtherwise ? -10 * DEATH : 0.5;
}

function isRestful({ kind }: Door): boolean {
  return kind !== "enemy" && kind !== "lair" && kind !== "trap" && kind !== "boss";
}

function worthOfDoor(view: ExtendedView, { kind, enemy }: Door): number {
  const { hero } = view;
  if (enemy) {
    const harm = (beatsToKill(hero, enemy.maxHp) - 0.7) * blowOf(hero, enemy);
    const peril = harm * 1.5 >= hero.hp + POTION * hero.potions ? DEATH / 4 : 0;
    return worthOf(view, { gold: enemy.gold, attack: 1 }) - harm - peril;
  }
  const wounds = hero.maxHp - hero.hp;
  const worths: Partial<Record<Door["kind"], number>> = {
    trap: -10,
    chest: 18,
    merchant: Math.min(hero.gold, 90) * 0.6,
    shrine: 15,
    fountain: Math.max(POTION, Math.min(wounds, 45)),
    camp: Math.max(15, Math.min(wounds, 30) + FOCUS * (hero.maxFocus - hero.focus)),
    fork: 12,
  };
  return worths[kind] ?? 0;
}

function worthOf({ floor, floors, room, rooms, here }: ExtendedView, changes: Changes): number {
  const { hp = 0, maxHp = 0, attack = 0, armor = 0, focus = 0, potions = 0, gold = 0 } = changes;
  // Even the last room holds a boss.
  const floorsLeft = floors - floor + Math.max(0.5, 1 - room / rooms.length);
  const lasting =
    attack * WORTH_A_FLOOR.attack + armor * WORTH_A_FLOOR.armor + maxHp * WORTH_A_FLOOR.maxHp;
  const canSpend = floor < floors || room < rooms.length - 2;
  const isHealedSoon = here === "boss" && maxHp > 0;
  const atOnce = (isHealedSoon ? 0 : hp) + focus * FOCUS + potions * POTION;
  return atOnce + lasting * floorsLeft + gold * (canSpend ? 0.7 : 0.05);
}

/** On average, so not a whole number. */
function beatsToKill(hero: Hero, hp: number): number {
  return Math.max(1, hp / Math.max(1, hero.attack) + 0.5);
}

function blowOf(hero: Hero, enemy: Foe): number {
  return Math.max(1, enemy.damage - hero.armor);
}

function meanOf({ min, max }: Range): number {
  return (min + max) / 2;
}

function chanceOfAtLeast({ min, max }: Range, figure: number): number {
  return clamp((max - figure + 1) / (max - min + 1), 0, 1);
}
