// How a fight would go. There are no dice, so the figures in the view tell nearly all.

import { shareOf } from "../../../engine/math.js";
import { has, regenerationOf } from "../rules/creatures/traits.js";
import type { CreatureView, PlayerView } from "./view.js";

/** At one blow a turn. Infinity if it heals as fast as the player can wound it. */
export function blowsToSlay(foe: CreatureView): number {
  const secondLife = has(foe, "undying") ? blowsToTake(foe, shareOf(foe.maxHp, 50)) : 0;
  return blowsToTake(foe, foe.hp) + secondLife;
}

function blowsToTake(foe: CreatureView, hp: number): number {
  const damage = foe.damageFromYou;
  if (damage >= hp) {
    return 1;
  }
  const regained = has(foe, "regenerating") ? regenerationOf(foe) : 0;
  return 1 + Math.ceil((hp - damage) / Math.max(0, damage - regained));
}

/** How many of its blows would kill the player. Infinity if it never strikes. */
export function blowsToDie(player: PlayerView, foe: CreatureView): number {
  return Math.ceil(player.hp / foe.damageToYou);
}

/** The same in turns, for a player who strikes first and keeps striking. Rage makes them fewer. */
export function turnsToDie(player: PlayerView, foe: CreatureView): number {
  const blows = blowsToDie(player, foe);
  const calmTurns = Math.max(0, Math.ceil((foe.hp - foe.maxHp / 2) / foe.damageFromYou) - 1);
  if (!has(foe, "raging") || blows <= calmTurns) {
    return blows;
  }
  return calmTurns + Math.ceil((blows - calmTurns) / 2);
}
