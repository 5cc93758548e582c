import type { Small } from "../../games/small/types.js";
import type { Roster } from "../bot.js";
import { randomBot } from "../random.js";

export const smallBots: Roster<Small> = {
  usual: "random",
  kinds: { random: randomBot(() => false) },
};
