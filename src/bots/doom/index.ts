import type { Doom } from "../../games/doom/types.js";
import type { Roster } from "../bot.js";
import { randomBot } from "../random.js";
import { Explorer } from "./explorer.js";

export const doomBots: Roster<Doom> = {
  usual: () => "explorer",
  kinds: {
    explorer: {
      summary: "maps by LOOK, and keeps clear of where the hunter may be",
      create: () => new Explorer(),
    },
    random: randomBot((command) => command === "QUIT"),
  },
};
