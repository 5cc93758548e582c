// Leaving a fight by the stairs. Hunters that stand beside the player come along.

import { stepsApart } from "../../../../engine/grid.js";
import type { CreatureView } from "../../frame/view.js";
import { exposureAt } from "../choices.js";
import { costOfFight } from "../estimates.js";
import type { Outlook } from "../outlook.js";
import type { Situation, Tactic } from "../situation.js";
import { canOutrun, withdraw } from "./footwork.js";
import { isWeary } from "./rest.js";

/** A longer flight only gathers more hunters. */
const LONGEST_FLIGHT = 10;
/** Hunters that keep it from getting nearer to the stairs for this many turns are fought. */
const LONGEST_DETOUR = 5;

/** A king who follows is faced if that takes no more than this share of the hp. */
const KING_STAKE = 0.7;

/** A blow would end the respite that a dropped treasure has bought, so it is spent on getting away. */
export const fleeWhileTheyGloat: Tactic = (situation) => {
  const { view, here, hunters, level } = situation;
  if (
    view.gloating === 0 ||
    costOfFight(view.player, hunters) < view.player.hp ||
    !mayFleeUpstairs(situation)
  ) {
    return undefined;
  }
  return here === level.up ? "up" : withdraw(situation, (tile) => tile === level.up);
};

/** Takes the stairs up, if they are near, out of a fight that would be lost. */
export const retreat: Tactic = (situation) => {
  const { view, here, hunters, level } = situation;
  const { player } = view;
  if (hunters.length === 0 || level.up === undefined || !mayFleeUpstairs(situation)) {
    return undefined;
  }
  const followers = hunters.filter((foe) => follows(view, foe));
  const cost = costOfFight(player, hunters, exposureAt(situation, here));
  if (cost < player.hp || costOfFight(player, followers) >= player.hp) {
    return undefined;
  }
  if (here === level.up) {
    return leavesSomeBehind(situation) ? "up" : undefined;
  }
  return canOutrun(situation)
    ? withdraw(situation, (tile) => tile === level.up, LONGEST_FLIGHT)
    : undefined;
};

/** On the climb, hunters that are not in the way are not worth the hp. */
export const pressOn: Tactic = (situation) => {
  const { view, here, hunters, level, navigator, memory, trip } = situation;
  if (!trip.isHomeward || hunters.length === 0 || view.player.xp === 0) {
    return undefined;
  }
  if (here === level.up) {
    return leavesSomeBehind(situation) ? "up" : undefined;
  }
  const { player } = view;
  const king = hunters.find((foe) => foe.king);
  if (king && costOfFight(player, hunters) < player.hp * KING_STAKE) {
    return undefined;
  }
  const isEngaged = hunters.some((foe) => foe !== king && stepsApart(foe, player) === 1);
  // Nothing follows into the daylight.
  if ((isEngaged && view.depth > 1) || !canOutrun(situation)) {
    return undefined;
  }
  const steps = navigator.stepsToExit(here);
  const { kills } = view.player;
  if (memory.progress?.kills !== kills || steps < memory.progress.steps) {
    memory.progress = { kills, steps, turnsStalled: 0 };
  }
  memory.progress.turnsStalled++;
  const isBlocked = memory.progress.turnsStalled > LONGEST_DETOUR;
  return isBlocked
    ? undefined
    : withdraw(situation, (tile) => tile === level.up, Number.POSITIVE_INFINITY, king?.damageToYou);
};

function leavesSomeBehind({ view, hunters }: Situation): boolean {
  return view.depth === 1 || hunters.some((foe) => !follows(view, foe));
}

function follows({ player, gloating }: Outlook, foe: CreatureView): boolean {
  return foe.mood === "hunting" && stepsApart(foe, player) === 1 && gloating === 0;
}

function mayFleeUpstairs({ view, trip }: Situation): boolean {
  const wouldEndTooSoon = view.depth === 1 && !(trip.isHomeward && view.player.xp > 0);
  // Unhurt, it would only come back down to the same fight.
  return !trip.isLate && !wouldEndTooSoon && (trip.isHomeward || isWeary(view.player));
}
