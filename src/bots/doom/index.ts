import type { Doom } from "../../games/doom/types.js";
import type { Roster } from "../bot.js";
import { randomBot } from "../random.js";

export const doomBots: Roster<Doom> = {
  usual: "random",
  kinds: { random: randomBot((command) => command === "QUIT") },
};
