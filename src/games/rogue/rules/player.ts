import { rowOf } from "../../../engine/game.js";
import { shareOf } from "../../../engine/math.js";
import { chance } from "../../../engine/random.js";
import type { ItemKind } from "../content/schema.js";
import { CONDITIONS, type Condition, hasConditions } from "../frame/conditions.js";
import type { Gain } from "../frame/view.js";
import { MOST_XP } from "./depth.js";
import { tell } from "./events.js";
import type { Ban, Hazard } from "./hooks.js";
import { figuresOf, itemRow, treasureWorthOf } from "./items/facts.js";
import type { Player, Stack } from "./state.js";
import type { Content, Gear, RogueWorld } from "./world.js";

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
  let [attack, defense, treasure] = [0, 0, 0];
  const powers: string[] = [];
  const curses: string[] = [];
  for (const stack of state.player.pack) {
    const { curse, traits = [] } = itemRow(content, stack.type);
    if (curse) {
      curses.push(curse);
      treasure += stack.count * treasureWorthOf(content, stack);
    }
    if (stack.equipped) {
      const figures = figuresOf(content, stack);
      attack += figures.attack ?? 0;
      defense += figures.defense ?? 0;
      powers.push(...traits);
    }
  }
  const isDull = cache.powers.combine(curses).bans.includes("powers");
  const lasting = [rowOf(content.heroes, state.hero).power, ...state.oaths, ...curses];
  const hooks = cache.powers.combine(isDull ? lasting : [...powers, ...lasting]);
  const might = hooks.mightOfCurse > 0 ? hooks.mightOfCurse * new Set(curses).size : 0;
  return { attack: attack + might, defense: defense + might, treasure, hooks };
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
  const { player } = world.state;
  if (player.conditions[condition] !== undefined) {
    delete player.conditions[condition];
    if (!hasConditions(player.conditions)) {
      // V8 reads an object slowly once a key has been deleted from it.
      player.conditions = {};
    }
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
