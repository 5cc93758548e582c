// Leaving a fight by the stairs. Hunters that stand beside the player come along.

import { stepsApart } from "../../../../engine/grid.js";
import type { CreatureView } from "../../frame/view.js";
import { exposureAt } from "../choices.js";
import { costOfFight } from "../estimates.js";
import type { Outlook } from "../outlook.js";
import type { Situation, Tactic } from "../situation.js";
import { canOutrun, withdraw } from "./footwork.js";

/** A longer flight only gathers more hunters. */
const LONGEST_FLIGHT = 10;
/** A door can hide a hunter and show it again for ever, so the way around is given up in time. */
const LONGEST_DETOUR = 150;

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
    ? withdraw(situation, (tile) => tile === level.up, LONGEST_FLIGHT * (view.gloating > 0 ? 4 : 1))
    : undefined;
};

/** On the climb, hunters that are not in the way are not worth the hp. */
export const pressOn: Tactic = (situation) => {
  const { view, here, hunters, level, memory, trip } = situation;
  if (!trip.isHomeward || hunters.length === 0 || view.player.xp === 0) {
    return undefined;
  }
  if (here === level.up) {
    return leavesSomeBehind(situation) ? "up" : undefined;
  }
  const isEngaged = hunters.some((foe) => stepsApart(foe, view.player) === 1);
  // Nothing follows into the daylight.
  if ((isEngaged && view.depth > 1) || !canOutrun(situation)) {
    return undefined;
  }
  memory.turnsSkirted++;
  const isGettingNowhere = memory.turnsSkirted > LONGEST_DETOUR;
  return isGettingNowhere ? undefined : withdraw(situation, (tile) => tile === level.up);
};

function leavesSomeBehind({ view, hunters }: Situation): boolean {
  return view.depth === 1 || hunters.some((foe) => !follows(view, foe));
}

function follows({ player, gloating }: Outlook, foe: CreatureView): boolean {
  return foe.mood === "hunting" && stepsApart(foe, player) === 1 && gloating === 0;
}

function mayFleeUpstairs({ view, trip }: Situation): boolean {
  const wouldEndTooSoon = view.depth === 1 && !(trip.isHomeward && view.player.xp > 0);
  return !trip.isLate && !wouldEndTooSoon;
}
