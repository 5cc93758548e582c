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
import {
  breakDeadlock,
  cheatDeath,
  easeTheClimb,
  healBeforeFight,
  healOnTheWay,
  turnTheFight,
} from "./rescue.js";
import { pray, rest } from "./rest.js";
import { pressOn, retreat } from "./retreat.js";
import { learnRune } from "./runes.js";
import { searchFight, withSearch } from "./search.js";
import { raidTomb } from "./tombs.js";
import { explore, patrol, takeStairs, turnForHome } from "./travel.js";
import { shedTreasure } from "./treasure.js";

type Tactics = readonly Tactic[];

const SURVIVE: Tactics = [
  breakDeadlock,
  dodgeDeath,
  cheatDeath,
  dodge,
  pressOn,
  turnTheFight,
  retreat,
  healBeforeFight,
];
const FIGHT: Tactics = [slaySupport, leaveWater, fallBackToCorridor, outplay, strike, closeIn];
const RECOVER: Tactics = [
  wearBest,
  improveGear,
  easeTheClimb,
  healOnTheWay,
  awaitHunters,
  slipAway,
  pray,
  rest,
];
const CLEAR_LEVEL: Tactics = [
  shedTreasure,
  collect,
  stalk,
  raidTomb,
  learnRune,
  explore,
  raidVault,
];
const MOVE_ON: Tactics = [turnForHome, shedTreasure, patrol, takeStairs];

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
];

export const BASHER = DIVER.filter((tactic) => !FOOTWORK.includes(tactic));

const ANSWERS: Tactics = [dodgeDeath, dodge];

export const PLANNER = [
  ...SURVIVE.map((tactic) => (ANSWERS.includes(tactic) ? withSearch(tactic) : tactic)),
  searchFight,
  ...DIVER.slice(SURVIVE.length),
];

export const BRAWLER = [strike, closeIn, awaitHunters, rest, stalk, explore, ...MOVE_ON];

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
