// How a fight would go. There are no dice, so the figures in the view tell nearly all.
import { has, regenerationOf } from "./creatures/traits.js";
import type { CreatureView, PlayerView } from "./frame.js";
import { shareOf } from "./share.js";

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
