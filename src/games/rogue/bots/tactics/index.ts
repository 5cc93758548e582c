// Each bot is a list of tactics, the most urgent first.

import type { Tactic } from "../situation.js";
import { camp, danceUpstairs, dive, runPast } from "./cheats.js";
import { awaitHunters, closeIn, slaySupport, stalk, strike } from "./fight.js";
import {
  dodge,
  dodgeDeath,
  fallBackToCorridor,
  leaveWater,
  outplay,
  slipAway,
} from "./footwork.js";
import { collect, improveGear, raidVault, wearBest } from "./gear.js";
import { nerve } from "./nerve.js";
import { laySnare, readMap } from "./preparations.js";
import {
  breakDeadlock,
  calmTheBarrow,
  cheatDeath,
  healBeforeFight,
  healOnTheWay,
  slipThrough,
  turnTheFight,
} from "./rescue.js";
import { pray, rest } from "./rest.js";
import { fleeWhileTheyGloat, pressOn, retreat } from "./retreat.js";
import { learnRune } from "./runes.js";
import { searchFight, withSearch } from "./search.js";
import { raidTomb } from "./tombs.js";
import { explore, patrol, takeStairs, turnForHome } from "./travel.js";
import { shedTreasure } from "./treasure.js";
import { attemptTrial } from "./trial.js";

type Tactics = readonly Tactic[];

const SURVIVE: Tactics = [
  breakDeadlock,
  dodgeDeath,
  cheatDeath,
  fleeWhileTheyGloat,
  dodge,
  slipThrough,
  pressOn,
  turnTheFight,
  retreat,
  healBeforeFight,
];
const FIGHT: Tactics = [slaySupport, leaveWater, fallBackToCorridor, outplay, strike, closeIn];
const RECOVER: Tactics = [
  wearBest,
  improveGear,
  calmTheBarrow,
  healOnTheWay,
  awaitHunters,
  slipAway,
  pray,
  attemptTrial,
  rest,
];
const CLEAR_LEVEL: Tactics = [
  shedTreasure,
  collect,
  stalk,
  raidTomb,
  learnRune,
  explore,
  readMap,
  raidVault,
];
const MOVE_ON: Tactics = [turnForHome, raidTomb, shedTreasure, laySnare, patrol, takeStairs];

export const DIVER = [...SURVIVE, ...FIGHT, ...RECOVER, ...CLEAR_LEVEL, ...MOVE_ON];

const FOOTWORK: Tactics = [
  dodgeDeath,
  dodge,
  pressOn,
  retreat,
  leaveWater,
  fallBackToCorridor,
  slipAway,
  outplay,
  slaySupport,
  fleeWhileTheyGloat,
];

export const BASHER = DIVER.filter((tactic) => !FOOTWORK.includes(tactic));

const ANSWERS: Tactics = [dodgeDeath, dodge];

export const PLANNER = [
  ...SURVIVE.map((tactic) => (ANSWERS.includes(tactic) ? withSearch(tactic) : tactic)),
  searchFight,
  ...DIVER.slice(SURVIVE.length),
];

/** It remembers what it has decided, so each game needs a new list. */
export function reckonerTactics(): Tactics {
  const { setGoal, moveGoal } = nerve();
  return [setGoal, ...SURVIVE, ...FIGHT, ...RECOVER, ...CLEAR_LEVEL, moveGoal, ...MOVE_ON];
}

export const BRAWLER = [
  strike,
  closeIn,
  awaitHunters,
  attemptTrial,
  rest,
  stalk,
  explore,
  turnForHome,
  patrol,
  takeStairs,
];

export const FARMER = [...SURVIVE, ...FIGHT, ...RECOVER, ...CLEAR_LEVEL, camp, ...MOVE_ON];

export const STAIR_DANCER = [
  ...SURVIVE,
  danceUpstairs,
  ...FIGHT,
  ...RECOVER,
  ...CLEAR_LEVEL,
  ...MOVE_ON,
];

export const RUNNER = [
  ...SURVIVE,
  runPast,
  ...FIGHT,
  ...RECOVER,
  collect,
  learnRune,
  dive,
  explore,
  ...MOVE_ON,
];
