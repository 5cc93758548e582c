// What items are worth to a bot, in points of attack or defense.
import { wornOf } from "../frame/reading.js";
import { hooksIn, isGear, worthOf } from "../frame/rulebook.js";
import type { ItemFacts, PlayerView } from "../frame/view.js";
import type { Outlook } from "./outlook.js";

/** What a trait is worth, in points of attack or defense. */
const TRAIT_POINTS: Readonly<Record<string, number>> = {
  reach: 2,
  stun: 2,
  knockback: 1.5,
  reap: 2.5,
  sweep: 1,
  ambush: 0.5,
  desperate: 1.5,
  spiked: 1,
  deflect: 0.5,
  slippery: 0.5,
  antivenom: 0.5,
  stealth: 0.5,
  noisy: -0.5,
};

/** A quarter of a creature's defense comes to about this much for each level of depth. */
const PIERCE_POINTS = 0.25;

const CONSUMABLE_POINTS = 0.5;

/** Of its rule alone, which stays when it is tempered. */
export function meritOfRule({ traits = [] }: ItemFacts, view: Outlook): number {
  // The gear in use then shows no rule, and so cannot be compared.
  if (view.stake > view.player.xp && hooksIn(view).bans.includes("powers")) {
    return 0;
  }
  return traits.reduce((sum, trait) => {
    return sum + (trait === "pierce" ? PIERCE_POINTS * view.deepest : (TRAIT_POINTS[trait] ?? 0));
  }, 0);
}

/** Gear gives the better of the two figures and the better of the two rules, by tempering. */
export function gainFrom(item: ItemFacts, view: Outlook): number {
  if (!isGear(item.kind)) {
    return item.kind === "consumable" ? CONSUMABLE_POINTS : 0;
  }
  const worn = wornOf(view, item.kind);
  const figure = worthOf(item) - (worn ? worthOf(worn) : 0);
  const rule = meritOfRule(item, view) - (worn ? meritOfRule(worn, view) : 0);
  return Math.max(0, figure) + Math.max(0, rule);
}

/** What all the doses would gain, if each took a turn in which this much harm came. */
export function healingOver({ inventory }: Outlook, harm: number): number {
  return inventory.reduce(
    (sum, { heals = 0, count }) => sum + count * Math.max(0, heals - harm),
    0,
  );
}

/** The share of the player's present level that so much experience comes to. */
export function levelsIn(xp: number, { level, nextLevelXp }: PlayerView): number {
  return (xp * (level + 1)) / (2 * nextLevelXp);
}
