import type { Rogue } from "../../games/rogue/types.js";
import type { Roster } from "../bot.js";
import { randomBot } from "../random.js";

export const rogueBots: Roster<Rogue> = {
  usual: "random",
  kinds: { random: randomBot((command, { view }) => command === "up" && view.depth === 1) },
};
