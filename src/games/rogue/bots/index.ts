import { type Roster, randomBot } from "../../../kit/bots/bot.js";
import type { Rogue } from "../types.js";
import { adventurer } from "./adventurer.js";
import { ABSTINENT, GLUTTONOUS } from "./greed.js";
import { CAMP_TURNS } from "./tactics/cheats.js";

import {
  BASHER,
  BRAWLER,
  DIVER,
  FARMER,
  PLANNER,
  RUNNER,
  reckonerTactics,
  STAIR_DANCER,
} from "./tactics/index.js";

const FAMILIES = ["wind", "stone", "blood", "shade"];

function devotee(family: string): Roster<Rogue>["kinds"][string] {
  return {
    summary: `a diver that learns a rune of ${family} whenever one is offered`,
    usualNumber: 8,
    create: (random, depth) => adventurer(DIVER, depth, random, { family }),
  };
}

export const rogueBots: Roster<Rogue> = {
  usual: () => "diver",
  kinds: {
    diver: {
      summary: "explores down to a depth, with gear, consumables and footwork, and climbs out",
      usualNumber: 8,
      create: (random, depth) => adventurer(DIVER, depth, random),
    },
    basher: {
      summary: "a diver with no footwork and no runes' moves",
      usualNumber: 8,
      create: (random, depth) => adventurer(BASHER, depth, random),
    },
    planner: {
      summary: "a diver that searches five turns ahead in fights, on the forecast's world",
      usualNumber: 8,
      create: (random, depth) => adventurer(PLANNER, depth, random),
    },
    glutton: {
      summary: "a diver that robs every tomb, and carries every treasure",
      usualNumber: 8,
      create: (random, depth) => adventurer(DIVER, depth, random, { greed: GLUTTONOUS }),
    },
    ascetic: {
      summary: "a diver that opens no tomb",
      usualNumber: 8,
      create: (random, depth) => adventurer(DIVER, depth, random, { greed: ABSTINENT }),
    },
    ...Object.fromEntries(FAMILIES.map((family) => [`${family}-diver`, devotee(family)])),
    reckoner: {
      summary: "a diver that decides from its own state when to turn back",
      create: (random) => adventurer(reckonerTactics(), 1, random),
    },
    brawler: {
      summary: "takes the diver's route, but uses no items and never gives ground",
      usualNumber: 8,
      create: (random, depth) => adventurer(BRAWLER, depth, random),
    },
    farmer: {
      summary: "a cheat: a diver that camps on the first three levels, for what repopulates them",
      usualNumber: 8,
      create: (random, depth) => adventurer(FARMER, depth, random, { extraTurns: CAMP_TURNS }),
    },
    "stair-dancer": {
      summary: "a cheat: a diver that flees by the stairs to heal whenever it is hurt near them",
      usualNumber: 8,
      create: (random, depth) => adventurer(STAIR_DANCER, depth, random),
    },
    runner: {
      summary: "a cheat: dives past everything for the gear of a depth, and picks no fight",
      usualNumber: 8,
      create: (random, depth) => adventurer(RUNNER, depth, random),
    },
    random: randomBot((command, { view }) => command === "up" && view.depth === 1 && !view.trial),
  },
};
