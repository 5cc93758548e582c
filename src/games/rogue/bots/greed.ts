// What a bot wants, and what it would pay. Gains and prices are shares of the score that it expects.
import { type Curse, hooksIn } from "../frame/rulebook.js";
import type { FloorItemView, TombView } from "../frame/view.js";
import { gainFrom, healingOver, levelsIn } from "./appraisal.js";
import { costOfFight } from "./estimates.js";
import type { Greed, Situation } from "./situation.js";

/** The chance of death that a curse adds on each level of the way down, and of the climb, in percent. */
const BURDENS: Readonly<Record<string, readonly [down: number, up: number]>> = {
  clamor: [1.5, 0.4],
  hastening: [1, 0.2],
  hounded: [0.7, 0.4],
  gloom: [2, 0.5],
  hollow: [1, 0.2],
  tarnish: [1.5, 0.5],
  erasure: [2.5, 0.7],
  forewarning: [0.5, 0.2],
  toll: [0.7, 0.9],
  spite: [2, 0.7],
  unquiet: [5, 0],
  thorns: [2.5, 0.7],
  vigil: [10, 2.2],
  thirst: [2.5, 1.1],
  fetters: [4, 1.3],
  spurs: [6, 2.2],
  loyalty: [2.5, 1.1],
  muster: [0, 3.2],
  silence: [3.5, 2.9],
  venom: [1.5, 0.7],
  rally: [1, 0.4],
  stifling: [5, 2.2],
  homage: [4, 1.1],
} satisfies Record<Curse, readonly [number, number]>;

/** What a point of both attack and defense takes from those chances. */
const MIGHT = { down: 0.8, up: 0.25 };

const PERCENT = 100;

/** What a point of attack or defense is worth, with the whole way down still ahead. */
const POINT = 0.04;
/** What it costs that the risen are a depth stronger, once they match the deepest level's creatures. */
const DEPTH_OF_WRATH = 0.07;
/** The chance of death in a fight that is expected to take every hp. It falls as the cube of their share. */
const EVEN_FIGHT_RISK = 0.25;
/** Of running from a king: the chance to keep his prize over one level, and the chance of death in all. */
const FLIGHT = { kept: 0.85, risk: 0.15 };
/** In a tomb the fight starts in the open. */
const TOMB_EXPOSURE = 0.5;
/** What each rune leaves of the cost of a fight. */
const RUNE_RELIEF = 0.92;
/** Doses are drunk under blows, and are wanted for later too. */
const DOSE_SHARE = 0.4;

/** The steps out of its way that a bot would go for a gain as great as its whole score. */
export const STEPS_FOR_A_SCORE = 2000;

/** What treasure usually adds to experience. What is carried does not count, or to lift a treasure would change its appeal. */
const WITH_TREASURE = 1.2;

/** Experience grows about as the square of the depth. */
function expectedScore({ view: { player, deepest }, trip }: Situation): number {
  const growth = trip.isHomeward ? 1 : ((trip.goalDepth + 0.5) / deepest) ** 2;
  return Math.max(player.xp * WITH_TREASURE, deepest * 10) * growth;
}

export function priceOfWrath({ view: { wrath, wrathDepth, deepest } }: Situation): number {
  const depths = wrathDepth + 0.5;
  return DEPTH_OF_WRATH * (depths / wrath) * Math.min(1.3, depths / (deepest + 1)) ** 3;
}

export function levelsDownFor({ view, trip }: Situation): number {
  return trip.isHomeward ? 0 : Math.max(0, trip.goalDepth - view.depth);
}

function gainFromTreasure(
  situation: Situation,
  { worth = 0, curse = "", wrath = 0 }: Pick<FloorItemView, "worth" | "curse" | "wrath">,
  levelsDown: number,
): number {
  const [down, up] = BURDENS[curse] ?? [0, 0];
  const here = situation.trip.isHomeward ? 0 : 0.5;
  const levelsUp = situation.view.depth + levelsDown - 1;
  const might = hooksIn(situation.view).mightOfCurse;
  const [netDown, netUp] = [down - might * MIGHT.down, up - might * MIGHT.up];
  const burden = (netDown * (levelsDown + here) + netUp * levelsUp) / PERCENT;
  return worth / expectedScore(situation) - burden - wrath * priceOfWrath(situation);
}

function gainFromPrize(situation: Situation, prize: FloorItemView, point: number): number {
  if (prize.worth === undefined) {
    return gainFrom(prize, situation.view) * point;
  }
  // It may be carried all the way, or left by the stairs until the climb.
  const carried = gainFromTreasure(situation, prize, levelsDownFor(situation));
  return Math.max(
    0,
    carried,
    gainFromTreasure(situation, { worth: prize.worth, curse: prize.curse ?? "", wrath: 1 }, 0),
  );
}

function gainFromTomb(situation: Situation, tomb: TombView, hp: number): number {
  const { view, trip } = situation;
  const { player } = view;
  const ahead = trip.isHomeward ? 0 : Math.min(1, (2 + levelsDownFor(situation)) / 5);
  const xp = tomb.guards.reduce((sum, guard) => sum + guard.xp, 0);
  const experience = xp / expectedScore(situation) + 2 * levelsIn(xp, player) * POINT * ahead;
  const gain = tomb.prizes.reduce((sum, prize) => {
    return sum + gainFromPrize(situation, prize, POINT * ahead);
  }, experience);
  const cost = costOfFight(player, tomb.guards, TOMB_EXPOSURE) * RUNE_RELIEF ** view.runes.length;
  const strain = cost / (hp + healingOver(view, 0) * DOSE_SHARE);
  const wrath = (tomb.sealed ? tomb.wrath : 0) + cost / player.maxHp;
  const fight = gain - EVEN_FIGHT_RISK * strain ** 3 - wrath * priceOfWrath(situation);
  return trip.isHomeward && tomb.guards.some(({ king }) => king)
    ? Math.max(fight, gainFromFlight(situation, tomb))
    : fight;
}

/** To rob a king and run. Each level of the climb gives him a chance to catch up, and take back his prize. */
function gainFromFlight(situation: Situation, { prizes, sealed, wrath }: TombView): number {
  const gain = prizes.reduce((sum, prize) => sum + gainFromPrize(situation, prize, 0), 0);
  const kept = FLIGHT.kept ** (situation.view.depth - 1);
  return gain * kept - FLIGHT.risk - (sealed ? wrath : 0) * priceOfWrath(situation);
}

export const JUDICIOUS: Greed = { tomb: gainFromTomb, treasure: gainFromTreasure };

/** It wants everything, but has the sense to heal first. */
export const GLUTTONOUS: Greed = {
  tomb: (situation, tomb, hp) => {
    return hp === situation.view.player.maxHp || gainFromTomb(situation, tomb, hp) > 0 ? 1 : 0;
  },
  treasure: () => 1,
};

export const ABSTINENT: Greed = { tomb: () => 0, treasure: () => 0 };
