// What a fight will cost. There are no dice, so the figures in the view tell nearly all.

import { stepsApart } from "../../engine/grid.js";
import { damageOf } from "../../games/rogue/blows.js";
import { regenerationOf } from "../../games/rogue/creatures/traits.js";
import type { CreatureView, PlayerView } from "../../games/rogue/frame.js";

/** Infinity if it heals as fast as the player can wound it. */
export function blowsToSlay(player: PlayerView, foe: CreatureView): number {
  const damage = damageOf(player.attack, foe.defense);
  if (damage >= foe.hp) {
    return 1;
  }
  const regained = foe.traits.includes("regenerating") ? regenerationOf(foe) : 0;
  return 1 + Math.ceil((foe.hp - damage) / Math.max(0, damage - regained));
}

function harmOver(turns: number, player: PlayerView, foe: CreatureView): number {
  if (!foe.hostile) {
    return 0;
  }
  const blows = foe.traits.includes("slow") ? Math.ceil(turns / 2) : turns;
  return blows * damageOf(foe.attack, player.defense);
}

/** First those whose death spares the most harm for each blow. */
export function inOrderOfAttack(player: PlayerView, foes: readonly CreatureView[]): CreatureView[] {
  // Two turns, so that a slow one counts for half.
  const urgency = (foe: CreatureView): number =>
    harmOver(2, player, foe) / blowsToSlay(player, foe);
  return foes.toSorted((a, b) => urgency(b) - urgency(a));
}

/** The hp lost in slaying them all, if the player strikes first and they all strike back at once. */
export function costOfFight(player: PlayerView, foes: readonly CreatureView[]): number {
  let turns = 0;
  let cost = 0;
  for (const foe of inOrderOfAttack(player, foes)) {
    turns += blowsToSlay(player, foe);
    cost += harmOver(turns - 1, player, foe);
  }
  return cost;
}

export function withinReach(player: PlayerView, foes: readonly CreatureView[]): CreatureView[] {
  return foes.filter((foe) => stepsApart(player, foe) === 1);
}

/** The most hp that they can take this turn, if the player stays here. */
export function harmThisTurn(player: PlayerView, foes: readonly CreatureView[]): number {
  return withinReach(player, foes).reduce((sum, foe) => sum + harmOver(1, player, foe), 0);
}
