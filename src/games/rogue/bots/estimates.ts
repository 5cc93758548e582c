// A bot's estimates of what a fight costs one who answers each trait well. They are rules of thumb,
// asked many times a turn. The exact figures, for one who only strikes, are in `frame/forecast.ts`.
import { type Point, stepsApart } from "../../../engine/grid.js";
import { shareOf } from "../../../engine/math.js";
import { marks } from "../frame/reading.js";
import { has, regenerationOf, type TraitName } from "../frame/rulebook.js";
import type { CreatureView, PlayerView } from "../frame/view.js";

/** The blows a turn that a trait comes to over a whole fight, against one who answers it. */
const PACES: readonly (readonly [TraitName, number])[] = [
  ["slow", 0.5],
  ["guarding", 0.5],
  ["bursting", 0.5],
  ["raging", 1.5],
  ["shoving", 1.3],
  ["splitting", 1.3],
  ["venomous", 1.3],
];

/** Infinity if it heals as fast as the player can wound it. */
function blowsToSlay(foe: CreatureView): number {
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

export function turnsToSlay(foe: CreatureView): number {
  const blows = blowsToSlay(foe);
  // An ambush is over after its first attack.
  const attacks =
    foe.mood === "hunting" ? blows / foe.blowsFromYou : blows - (foe.blowsFromYou - 1);
  return Math.max(1, Math.ceil(attacks)) * (has(foe, "guarding") ? 2 : 1);
}

export function diesToNextAttack(foe: CreatureView): boolean {
  return blowsToSlay(foe) <= foe.blowsFromYou && foe.intent?.type !== "guard";
}

function harmEachTurn(foe: CreatureView): number {
  let harm = foe.damageToYou;
  for (const [trait, pace] of PACES) {
    harm *= has(foe, trait) ? pace : 1;
  }
  return harm;
}

/** First those whose death spares the most harm for each turn. */
export function inOrderOfAttack(foes: readonly CreatureView[]): readonly CreatureView[] {
  const urgency = (foe: CreatureView): number => harmEachTurn(foe) / turnsToSlay(foe);
  return foes.length < 2 ? foes : foes.toSorted((a, b) => urgency(b) - urgency(a));
}

/** The hp lost in slaying them all, if the player strikes first and they all strike back at once. */
export function costOfFight(player: PlayerView, foes: readonly CreatureView[]): number {
  let turns = 0;
  let cost = 0;
  for (const foe of inOrderOfAttack(foes.filter(({ hostile }) => hostile))) {
    turns += turnsToSlay(foe);
    cost += (turns - 1) * harmEachTurn(foe);
  }
  return player.conditions.hasted ? cost / 2 : cost;
}

/** The most hp that they can take this turn from a player who ends it at this place. */
export function harmAt(place: Point, foes: readonly CreatureView[]): number {
  return foes.reduce((sum, foe) => sum + harmFrom(foe, place), 0);
}

function harmFrom(foe: CreatureView, place: Point): number {
  const steps = stepsApart(foe, place);
  if (foe.intent?.type === "guard") {
    return steps === 1 ? foe.damageToYou : 0;
  }
  if (foe.intent?.type === "blink") {
    return foe.intent.tiles.some((mark) => stepsApart(mark, place) === 1) ? foe.damageToYou : 0;
  }
  if (foe.intent) {
    return marks(foe.intent, place) ? foe.intent.damage : 0;
  }
  const warnsFirst = has(foe, "smashing") || has(foe, "bursting") || has(foe, "guarding");
  if (foe.mood !== "hunting" || warnsFirst) {
    return 0;
  }
  const isInLine = foe.x === place.x || foe.y === place.y;
  const reach = 1 + Number(has(foe, "fast")) + Number(has(foe, "reaching") && isInLine);
  const mayHurtTwice = has(foe, "raging") || has(foe, "shoving");
  return steps <= reach ? foe.damageToYou * (mayHurtTwice ? 2 : 1) : 0;
}
