// Where to stand in a fight.

import { stepsApart } from "../../../../engine/grid.js";
import { leastBy } from "../../../../engine/math.js";
import { isAwakeFoe, struckByStep, tileOf, wears } from "../../frame/reading.js";
import { has } from "../../frame/rulebook.js";
import { GRID, WATER } from "../../frame/terrain.js";
import type { CreatureView, PlayerView } from "../../frame/view.js";
import { type Choice, choicesIn, exposureAt } from "../choices.js";
import { costOfFight, harmAt, harmEachTurn, keepsAway, reaches } from "../estimates.js";
import { canWalk, type Situation, type Tactic } from "../situation.js";
import { LONGEST_WAIT } from "./fight.js";
import { isWeary } from "./rest.js";

/** Against several, a corridor is sought if it would spare this share of the hp, and if one is this near. */
const WORTH_A_CORRIDOR = 0.08;
const CORRIDOR_RANGE = 8;
const SHORE_RANGE = 3;
const OUT_OF_MIND = 12;

/** Each turn without a blow makes the next one dearer by this share of max hp, so no dance lasts. */
const IMPATIENCE = 0.004;
const LONGEST_DANCE = 12;

/** The choice that costs least, of those that the player survives if there are any. */
function bestChoice(situation: Situation): Choice | undefined {
  const { hp, maxHp } = situation.view.player;
  const delay = (1 + situation.memory.turnsWaited) * IMPATIENCE * maxHp;
  const choices = choicesIn(situation);
  const survived = choices.filter(({ harm }) => harm < hp);
  return leastBy(survived.length > 0 ? survived : choices, ({ loss, strikes }) => {
    return strikes ? loss : loss + delay;
  });
}

function take({ memory }: Situation, { command, strikes }: Choice): string {
  memory.turnsWaited = strikes ? 0 : memory.turnsWaited + 1;
  return command;
}

/** Gets out from under an announced attack that would kill, or ends the threat by a blow or a rune. */
export const dodgeDeath: Tactic = (situation) => {
  const { view, threats } = situation;
  if (harmAt(view.player, threats) < view.player.hp) {
    return undefined;
  }
  const best = bestChoice(situation);
  const isAnswer = best?.strikes || best?.usesRune || threats.some((foe) => foe.intent);
  return best && isAnswer && best.harm < view.player.hp ? take(situation, best) : undefined;
};

/** Answers an announced attack that would land, in whichever way costs least. */
export const dodge: Tactic = (situation) => {
  const { view, here, threats, memory } = situation;
  if (threats.length === 0 || memory.turnsWaited >= LONGEST_WAIT) {
    return undefined;
  }
  const announcers = threats.filter((foe) => foe.intent && foe.intent.type !== "guard");
  if (announcers.length === 0 || dangerAt(situation, here, announcers) === 0) {
    return undefined;
  }
  const best = bestChoice(situation);
  return best && best.harm < view.player.hp && best.command !== "wait"
    ? take(situation, best)
    : undefined;
};

/** At close quarters, or with a rune ready, weighs every strike, step and rune against the rest. */
export const outplay: Tactic = (situation) => {
  const { view, hunters, memory } = situation;
  const isClose = hunters.some((foe) => stepsApart(foe, view.player) <= 2);
  if (hunters.length === 0 || !(isClose || view.moves.length > 0)) {
    return undefined;
  }
  const best = bestChoice(situation);
  if (!best || (!best.strikes && memory.turnsWaited >= LONGEST_DANCE)) {
    return undefined;
  }
  const isPressed = harmAt(view.player, situation.threats) > 0;
  const isTelling = best.strikes || best.usesRune || (isPressed && best.command !== "wait");
  return isTelling ? take(situation, best) : undefined;
};

/** A web does no harm itself, but costs about two blows. */
function dangerAt({ view, threats }: Situation, tile: number, foes = threats): number {
  const place = GRID.pointOf(tile);
  const spider = foes.find(({ intent }) => intent?.type === "web" && reaches(intent, place, foes));
  return harmAt(place, foes) + (spider && !wears(view, "deflect") ? 2 * spider.damageToYou : 0);
}

export const leaveWater: Tactic = (situation) => {
  const { view, here, hunters, level, memory } = situation;
  if (hunters.length === 0 || level.terrainAt(here) !== WATER || wears(view, "featherlight")) {
    return undefined;
  }
  if (memory.turnsWaited >= LONGEST_DANCE || hunters.some(keepsAway)) {
    return undefined;
  }
  memory.turnsWaited++;
  return withdraw(situation, (tile) => level.terrainAt(tile) !== WATER, SHORE_RANGE);
};

/** Against several, makes for ground where they must come one by one. Against a king it needs room. */
export const fallBackToCorridor: Tactic = (situation) => {
  const { view, here, hunters, level, memory } = situation;
  const { player } = view;
  const isNarrow = (tile: number): boolean => {
    return level.isCorridor(tile) && level.terrainAt(tile) !== WATER;
  };
  if (
    hunters.length < 2 ||
    hunters.some(({ king }) => king) ||
    isNarrow(here) ||
    memory.turnsWaited >= LONGEST_DANCE
  ) {
    return undefined;
  }
  const comers = hunters.filter((foe) => !has(foe, "rooted") && !has(foe, "aloof"));
  const saved =
    costOfFight(player, comers, exposureAt(situation, here)) - costOfFight(player, comers, 0);
  const chasers = comers.filter((foe) => keepsUp(player, foe));
  const toll = chasers.reduce((sum, foe) => sum + harmEachTurn(foe), 0);
  const range = Math.min(CORRIDOR_RANGE, saved / toll);
  if (saved < player.hp * WORTH_A_CORRIDOR || range < 1) {
    return undefined;
  }
  const step = withdraw(situation, isNarrow, range, toll);
  memory.turnsWaited += step ? 1 : 0;
  return step;
};

/** Hurt, and with foes about that have not noticed or have been scared off, it rests elsewhere. */
export const slipAway: Tactic = (situation) => {
  const { view, trip } = situation;
  if (trip.isHomeward || trip.isLate || !isWeary(view.player)) {
    return undefined;
  }
  const foes = view.creatures.filter(isAwakeFoe);
  if (costOfFight(view.player, foes) < view.player.hp) {
    return undefined;
  }
  const isFar = (tile: number): boolean => {
    return foes.every((foe) => GRID.steps(tile, tileOf(foe)) >= OUT_OF_MIND);
  };
  return withdraw(situation, isFar);
};

/** Whether the hunters would get no blow at a player who walks away. */
export function canOutrun({ view: { player }, hunters }: Situation): boolean {
  return !hunters.some((foe) => keepsUp(player, foe));
}

function keepsUp(player: PlayerView, foe: CreatureView): boolean {
  const isQuick = has(foe, "fast") || has(foe, "reaching");
  return isQuick && !player.conditions.hasted && stepsApart(foe, player) <= 2;
}

/** A step toward the nearest refuge, by tiles where no more than `toll` hp are lost this turn. */
export function withdraw(
  situation: Situation,
  isRefuge: (tile: number) => boolean,
  range = Number.POSITIVE_INFINITY,
  toll = 0,
): string | undefined {
  const { view, here, level, navigator } = situation;
  const crowded: number[] = [];
  for (const creature of view.creatures) {
    const at = tileOf(creature);
    crowded.push(at, ...(creature.hunting && view.gloating === 0 ? GRID.beside(at) : []));
  }
  const isClear = (tile: number): boolean => {
    const steps = GRID.steps(here, tile);
    if (!level.isSafe(tile) || steps > range || (steps === 1 && struckByStep(view, tile))) {
      return false;
    }
    const isCrowded = crowded.includes(tile);
    return !isCrowded && (steps > 1 || dangerAt(situation, tile) <= toll);
  };
  return canWalk(situation) ? navigator.search(here, isRefuge, isClear) : undefined;
}
