// How much a bot wants what lies in a tomb.
import type { TombView } from "../frame/view.js";
import { gainFrom, healingOver } from "./appraisal.js";
import { costOfFight } from "./estimates.js";
import type { Situation } from "./situation.js";

/** Whether to rob this tomb, with so many hp. */
export type Greed = (situation: Situation, tomb: TombView, hp: number) => boolean;

/** The share of its hp, and of its doses, that a bot will stake on a tomb. */
const HP_STAKED = 0.8;
const DOSES_STAKED = 0.3;
/** In points of attack or defense. A level gives one. */
const WRATH_POINTS = 0.3;

export const judicious: Greed = ({ view }, { guards, prizes, sealed, wrath }, hp) => {
  const { player } = view;
  const cost = costOfFight(player, guards, 0.6);
  const xp = guards.reduce((sum, guard) => sum + guard.xp, 0);
  const levels = (xp * player.level) / (2 * player.nextLevelXp);
  const gain = prizes.reduce((sum, prize) => sum + gainFrom(prize, view), 2 * levels);
  const isSafe = cost <= hp * HP_STAKED + healingOver(view, 0) * DOSES_STAKED;
  return isSafe && gain > (sealed ? wrath * WRATH_POINTS : 0);
};

/** It opens every tomb, once it is healed. */
export const gluttonous: Greed = ({ view }, _tomb, hp) => hp >= view.player.maxHp * HP_STAKED;

export const abstinent: Greed = () => false;
