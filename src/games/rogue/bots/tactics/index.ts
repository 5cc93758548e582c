// Each bot is a list of tactics, the most urgent first.

import { abstinent, type Greed, gluttonous, judicious } from "../greed.js";
import type { Tactic } from "../situation.js";
import { camp, danceUpstairs, dive, runPast } from "./cheats.js";
import { awaitHunters, closeIn, stalk, strike } from "./fight.js";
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
import { pressOn, retreat } from "./retreat.js";

import { raidTomb } from "./tombs.js";
import { explore, patrol, rest, takeStairs, turnForHome } from "./travel.js";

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
const FIGHT: Tactics = [leaveWater, fallBackToCorridor, outplay, strike, closeIn];
const RECOVER: Tactics = [
  wearBest,
  improveGear,
  easeTheClimb,
  healOnTheWay,
  awaitHunters,
  slipAway,
  rest,
];
const clearLevel = (greed: Greed): Tactics => [
  collect,
  stalk,
  raidTomb(greed, false),
  explore,
  raidVault,
  raidTomb(greed, true),
];
const CLEAR_LEVEL = clearLevel(judicious);
const MOVE_ON: Tactics = [turnForHome, patrol, takeStairs];

export const DIVER = [...SURVIVE, ...FIGHT, ...RECOVER, ...CLEAR_LEVEL, ...MOVE_ON];

export const GLUTTON = [...SURVIVE, ...FIGHT, ...RECOVER, ...clearLevel(gluttonous), ...MOVE_ON];

export const ASCETIC = [...SURVIVE, ...FIGHT, ...RECOVER, ...clearLevel(abstinent), ...MOVE_ON];

const FOOTWORK: Tactics = [
  dodgeDeath,
  dodge,
  pressOn,
  retreat,
  leaveWater,
  fallBackToCorridor,
  slipAway,
  outplay,
];

export const BASHER = DIVER.filter((tactic) => !FOOTWORK.includes(tactic));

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
  dive,
  explore,
  ...MOVE_ON,
];
