import { shareOf } from "../../../engine/math.js";
import { chance } from "../../../engine/random.js";
import type { ItemKind } from "../content/schema.js";
import { CONDITIONS, type Condition } from "../frame/conditions.js";
import type { Gain } from "../frame/view.js";
import { tell } from "./events.js";
import type { Ban, Hazard } from "./hooks.js";
import { figuresOf, itemRow, treasureWorthOf } from "./items/facts.js";
import type { Player, Stack } from "./state.js";
import type { Content, Gear, RogueWorld } from "./world.js";

/** Far beyond the built-in content's reach. It keeps every sum exact, whatever a file asks for. */
export const MOST_XP = 10 ** 15;

export function equipped({ setup, state }: RogueWorld, kind: ItemKind): Stack | undefined {
  return state.player.pack.find((stack) => {
    return stack.equipped && itemRow(setup.content, stack.type).kind === kind;
  });
}

/** It is asked for many times a turn, and worked out only when the pack changes. */
export function gearOf(world: RogueWorld): Gear {
  world.cache.gear ??= sumGear(world);
  return world.cache.gear;
}

function sumGear({ setup: { content }, state, cache }: RogueWorld): Gear {
  const worn = state.player.pack.filter((stack) => stack.equipped);
  const curses = state.player.pack.flatMap(({ type }) => itemRow(content, type).curse ?? []);
  const isDull = cache.powers.hooksOf(curses).bans.includes("powers");
  const powers = isDull ? [] : worn.flatMap(({ type }) => itemRow(content, type).traits ?? []);
  const figures = worn.map((stack) => figuresOf(content, stack));
  return {
    attack: figures.reduce((sum, { attack = 0 }) => sum + attack, 0),
    defense: figures.reduce((sum, { defense = 0 }) => sum + defense, 0),
    treasure: state.player.pack.reduce(
      (sum, it) => sum + it.count * treasureWorthOf(content, it),
      0,
    ),
    hooks: cache.powers.hooksOf([...powers, ...curses]),
  };
}

export function isImmune(world: RogueWorld, hazard: Hazard): boolean {
  return gearOf(world).hooks.immunities.includes(hazard);
}

export function isBanned(world: RogueWorld, ban: Ban): boolean {
  return gearOf(world).hooks.bans.includes(ban);
}

export function playerAttack(world: RogueWorld): number {
  return world.state.player.baseAttack + gearOf(world).attack;
}

export function playerDefense(world: RogueWorld): number {
  return world.state.player.baseDefense + gearOf(world).defense;
}

/** Gives how much was really regained. */
export function heal(patient: { hp: number; readonly maxHp: number }, amount: number): number {
  const healed = Math.min(amount, patient.maxHp - patient.hp);
  patient.hp += healed;
  return healed;
}

/** Heals a share of max hp, and says so if there was anything to heal. */
export function healShare(world: RogueWorld, percent: number, type: "heal" | "regenerate"): void {
  const { player } = world.state;
  if (player.hp < player.maxHp) {
    tell(world, { type, amount: heal(player, shareOf(player.maxHp, percent)) });
  }
}

export function afflict(world: RogueWorld, condition: Condition): void {
  const { conditions } = world.state.player;
  const { turns } = CONDITIONS[condition];
  if (conditions[condition] === undefined) {
    tell(world, { type: "condition", condition, turns });
  }
  // The turn that brings it is not one of those promised.
  conditions[condition] = turns + 1;
}

export function taint(world: RogueWorld, condition: "poisoned" | "withered"): void {
  if (!isImmune(world, "taint")) {
    afflict(world, condition);
  }
}

export function cure(world: RogueWorld, condition: Condition): void {
  const { conditions } = world.state.player;
  if (conditions[condition] !== undefined) {
    delete conditions[condition];
    tell(world, { type: "condition", condition, turns: 0 });
  }
}

export function nextLevelXp(content: Content, { level }: Player): number {
  return content.player.xpStep * level * (level + 1);
}

/** Gains come in shuffled pairs, so that no run of luck decides a game. */
export function levelUp(content: Content, player: Player, gain: Gain): void {
  player.level++;
  const other = gain === "attack" ? "defense" : "attack";
  player.nextGain = player.nextGain ? null : other;
  if (gain === "attack") {
    player.baseAttack++;
  } else {
    player.baseDefense++;
  }
  player.maxHp += content.player.hpPerLevel;
  player.hp = player.maxHp;
}

export function gainXp(world: RogueWorld, xp: number): void {
  const { content } = world.setup;
  const { player, random } = world.state;
  player.xp = Math.min(MOST_XP, player.xp + xp);
  while (player.xp >= nextLevelXp(content, player)) {
    const gain = player.nextGain ?? (chance(random, 50) ? "attack" : "defense");
    const { hp } = player;
    levelUp(content, player, gain);
    if (isBanned(world, "renewal")) {
      player.hp = hp;
    }
    tell(world, { type: "levelUp", gain, level: player.level });
  }
}
