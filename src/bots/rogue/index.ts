import type { Rogue } from "../../games/rogue/types.js";
import type { Roster } from "../bot.js";
import { randomBot } from "../random.js";
import { adventurer } from "./adventurer.js";
import { BRAWLER, DIVER } from "./tactics/index.js";

export const rogueBots: Roster<Rogue> = {
  usual: "diver",
  kinds: {
    diver: {
      summary: "explores down to a depth, with gear, healing and retreats, and climbs out",
      usualNumber: 8,
      create: (random, depth) => adventurer(DIVER, depth, random),
    },
    brawler: {
      summary: "takes the diver's route, but uses no items and never retreats",
      usualNumber: 8,
      create: (random, depth) => adventurer(BRAWLER, depth, random),
    },
    random: randomBot((command, { view }) => command === "up" && view.depth === 1),
  },
};
