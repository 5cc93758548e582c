import { chance } from "../../engine/random.js";
import { factsOf } from "./depth.js";
import type { RogueEvent } from "./frame.js";
import type { Player } from "./state.js";
import type { Content, RogueWorld } from "./types.js";

/** Far beyond the built-in content's reach. It keeps every sum exact, whatever a file asks for. */
export const MOST_XP = 10 ** 15;

function gearBonus({ setup, state }: RogueWorld, figure: "attack" | "defense"): number {
  let bonus = 0;
  for (const stack of state.player.pack) {
    if (stack.equipped) {
      bonus += factsOf(setup.content, stack)[figure] ?? 0;
    }
  }
  return bonus;
}

export function playerAttack(world: RogueWorld): number {
  return world.state.player.baseAttack + gearBonus(world, "attack");
}

export function playerDefense(world: RogueWorld): number {
  return world.state.player.baseDefense + gearBonus(world, "defense");
}

/** Gives how much was really regained. */
export function heal(player: Player, amount: number): number {
  const healed = Math.min(amount, player.maxHp - player.hp);
  player.hp += healed;
  return healed;
}

export function nextLevelXp(content: Content, { level }: Player): number {
  return content.player.xpStep * level * (level + 1);
}

export function levelUp(content: Content, player: Player, gain: "attack" | "defense"): void {
  player.level++;
  if (gain === "attack") {
    player.baseAttack++;
  } else {
    player.baseDefense++;
  }
  player.maxHp += content.player.hpPerLevel;
  player.hp = player.maxHp;
}

export function gainXp({ setup, state }: RogueWorld, xp: number): RogueEvent[] {
  const { player } = state;
  const events: RogueEvent[] = [];
  player.xp = Math.min(MOST_XP, player.xp + xp);
  while (player.xp >= nextLevelXp(setup.content, player)) {
    const gain = chance(state.random, 50) ? "attack" : "defense";
    levelUp(setup.content, player, gain);
    events.push({ type: "levelUp", gain, level: player.level });
  }
  return events;
}
