import { tacticianChooses } from "../../games/small/extended/tactician.js";
import type { Small } from "../../games/small/types.js";
import type { Roster } from "../bot.js";
import { randomBot } from "../random.js";

export const smallBots: Roster<Small> = {
  usual: (options) => (options?.rules === "extended" ? "tactician" : "random"),
  kinds: {
    tactician: {
      summary: "under the extended rules, weighs each choice in hp",
      create: () => ({
        // Where there is nothing to choose, the one command is "next".
        choose: ({ view, commands }) => {
          return "floor" in view && commands.length > 1
            ? tacticianChooses(view)
            : (commands[0] ?? "");
        },
      }),
    },
    random: randomBot(() => false),
  },
};
