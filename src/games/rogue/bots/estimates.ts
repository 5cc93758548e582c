// A bot's estimates of what a fight costs one who answers each trait well. They are rules of thumb,
// asked many times a turn. The exact figures, for one who only strikes, are in `frame/forecast.ts`.
import { type Point, samePoint, stepsApart } from "../../../engine/grid.js";
import { memoByIdentity } from "../../../engine/memo.js";
import { blowsToSlay } from "../frame/blows.js";
import { marks } from "../frame/reading.js";
import { has, type TraitName } from "../frame/rulebook.js";
import type { CreatureView, IntentType, IntentView, PlayerView } from "../frame/view.js";

/** The blows a turn that a trait comes to over a whole fight, against one who answers it. */
const PACES: readonly (readonly [TraitName, number])[] = [
  ["slow", 0.55],
  ["guarding", 0.5],
  ["smashing", 0.7],
  ["bursting", 0.5],
  ["raging", 1.5],
  ["shoving", 1.3],
  ["splitting", 1.3],
  ["venomous", 1.3],
  ["healing", 1.3],
  ["summoning", 2],
  ["kingly", 0.7],
];

/** The blows that a trait lands before the player's first. */
const HEAD_STARTS: readonly (readonly [TraitName, number])[] = [
  ["reaching", 1],
  ["fast", 1],
  ["blinking", 0.5],
  ["shooting", 0.5],
  ["webbing", 0.5],
];

/** These do their harm from where they stand. */
const KEEP_AWAY: readonly TraitName[] = ["shooting", "aloof", "tolling", "rooted"];

/** These stop at the first that they meet. */
const ALONG_A_LINE: readonly IntentType[] = ["shoot", "web", "charge"];

const habitsOf = memoByIdentity((traits: readonly string[]) => {
  const isHad = ([trait]: readonly [TraitName, number]): boolean => traits.includes(trait);
  return {
    pace: PACES.filter(isHad).reduce((product, [, pace]) => product * pace, 1),
    headStart: HEAD_STARTS.filter(isHad).reduce((sum, [, blows]) => sum + blows, 0),
    keepsAway: KEEP_AWAY.some((trait) => traits.includes(trait)),
  };
});

export function keepsAway({ traits }: CreatureView): boolean {
  return habitsOf(traits).keepsAway;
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

export function harmEachTurn(foe: CreatureView): number {
  return foe.damageToYou * habitsOf(foe.traits).pace;
}

/** First those whose death spares the most harm for each turn. */
export function inOrderOfAttack(foes: readonly CreatureView[]): readonly CreatureView[] {
  if (foes.length < 2) {
    return foes;
  }
  // By insertion, since they are few, and each is then judged only once.
  const ranked: CreatureView[] = [];
  const urgencies: number[] = [];
  for (const foe of foes) {
    const urgency = harmEachTurn(foe) / turnsToSlay(foe);
    let place = ranked.length;
    for (; place > 0 && (urgencies[place - 1] as number) < urgency; place--) {
      ranked[place] = ranked[place - 1] as CreatureView;
      urgencies[place] = urgencies[place - 1] as number;
    }
    ranked[place] = foe;
    urgencies[place] = urgency;
  }
  return ranked;
}

/**
 * The hp lost in slaying them all. `exposure` is the share of their turns in which those that are not
 * being fought strike too: 0 in a corridor, and 1 when surrounded.
 */
export function costOfFight(
  player: PlayerView,
  foes: readonly CreatureView[],
  exposure = 1,
): number {
  let earlier = 0;
  let cost = 0;
  for (const foe of inOrderOfAttack(foes)) {
    if (foe.hostile) {
      const turns = Math.min(turnsToSlay(foe), player.maxHp * 10);
      const first = stepsApart(foe, player) > 1 ? habitsOf(foe.traits).headStart : 0;
      cost += (earlier * exposure + turns - 1 + first) * harmEachTurn(foe);
      earlier += turns;
    }
  }
  return player.conditions.hasted ? cost / 2 : cost;
}

/** Whether it acts after the player's next action. Slow ones, and all against haste, skip turns. */
export function isDue(foe: CreatureView, { conditions }: PlayerView, turn: number): boolean {
  const pace = (has(foe, "slow") ? 2 : 1) * (conditions.hasted ? 2 : 1);
  return (turn + 1) % pace === 0;
}

/** The most hp that they can take this turn from a player who ends it at this place. */
export function harmAt(place: Point, foes: readonly CreatureView[]): number {
  let harm = 0;
  for (const foe of foes) {
    harm += foe.intent ? harmAnnounced(foe, foe.intent, place, foes) : harmUnannounced(foe, place);
  }
  return harm;
}

function harmAnnounced(
  foe: CreatureView,
  intent: IntentView,
  place: Point,
  foes: readonly CreatureView[],
): number {
  if (intent.type === "guard") {
    return stepsApart(foe, place) <= 2 ? foe.damageToYou : 0;
  }
  if (intent.type === "blink") {
    return intent.tiles.some((mark) => stepsApart(mark, place) === 1) ? foe.damageToYou : 0;
  }
  return reaches(intent, place, foes) ? intent.damage : 0;
}

/** A creature shields the player only from beside them, where it will stay. */
export function reaches(intent: IntentView, place: Point, foes: readonly CreatureView[]): boolean {
  if (!marks(intent, place)) {
    return false;
  }
  const before = intent.tiles[intent.tiles.findIndex((mark) => samePoint(mark, place)) - 1];
  const isShielded = before !== undefined && foes.some((foe) => samePoint(foe, before));
  return !(isShielded && ALONG_A_LINE.includes(intent.type));
}

function harmUnannounced(foe: CreatureView, place: Point): number {
  const steps = stepsApart(foe, place);
  if (foe.mood !== "hunting" || steps > 3) {
    return 0;
  }
  if (has(foe, "bursting") || has(foe, "guarding") || (has(foe, "smashing") && !foe.braced)) {
    return 0;
  }
  if (foe.king) {
    // Between two announced attacks he closes in and strikes.
    return foe.braced && steps <= 2 ? foe.damageToYou : 0;
  }
  const hasExtraStep = has(foe, "fast") || (has(foe, "slow") && foe.hp < foe.maxHp);
  const isInLine = foe.x === place.x || foe.y === place.y;
  const reach = 1 + Number(hasExtraStep) + Number(has(foe, "reaching") && isInLine);
  const hurtsTwice = (has(foe, "raging") && foe.hp * 2 <= foe.maxHp) || has(foe, "shoving");
  return steps <= reach ? foe.damageToYou * (hurtsTwice ? 2 : 1) : 0;
}
