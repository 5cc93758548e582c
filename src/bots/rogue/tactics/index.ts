// Each bot is a list of tactics, the most urgent first.
import type { Tactic } from "../situation.js";
import { awaitHunters, stalk, strike } from "./fight.js";
import { collect, healInFight, healWhenLate, wearBest } from "./items.js";
import { fallBackToCorridor, retreat } from "./retreat.js";
import { explore, patrol, rest, takeStairs } from "./travel.js";

const ROUTE: readonly Tactic[] = [rest, collect, stalk, explore, patrol, takeStairs];

export const DIVER: readonly Tactic[] = [
  retreat,
  healInFight,
  fallBackToCorridor,
  strike,
  wearBest,
  awaitHunters,
  healWhenLate,
  ...ROUTE,
];

export const BRAWLER: readonly Tactic[] = [strike, awaitHunters, ...ROUTE];
