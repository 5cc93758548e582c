// A count of blows, for a creature whose fight cannot be forecast yet.
import { has, regenerationOf, revivalOf } from "./rulebook.js";
import type { CreatureView } from "./view.js";

/** At one a turn, with its reviving and regeneration. Infinity if it heals as fast as it is hurt. */
export function blowsToSlay(foe: CreatureView): number {
  const damage = foe.damageFromYou;
  const regained = has(foe, "regenerating") ? regenerationOf(foe) : 0;
  const blowsToTake = (hp: number): number => {
    return damage >= hp ? 1 : 1 + Math.ceil((hp - damage) / Math.max(0, damage - regained));
  };
  const secondLife = Math.min(foe.maxHp, revivalOf(foe) + regained);
  return blowsToTake(foe.hp) + (has(foe, "undying") ? blowsToTake(secondLife) : 0);
}
