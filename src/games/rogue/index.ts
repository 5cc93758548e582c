import type { Game } from "../../engine/game.js";
import { CONTENT_OPTIONS, readContentInput, readWholeNumber } from "../../engine/options.js";
import { CONTENT } from "./content/index.js";
import { parse } from "./frame/commands.js";
import { describe } from "./frame/wording/events.js";
import { createCache } from "./rules/cache.js";
import { commands } from "./rules/commands.js";
import { createState } from "./rules/start.js";
import { begin, step } from "./rules/turn.js";
import { view } from "./rules/view.js";
import type { Rogue } from "./types.js";

/** The levels go on below this. Only a start is limited, to keep its hero's figures exact. */
export const START_DEPTHS = { low: 1, high: 1_000_000 };

export const rogue: Game<Rogue> = {
  id: "rogue",
  rulesVersion: 1,
  optionNames: ["depth", ...CONTENT_OPTIONS],
  prepare: (input) => ({
    options: {
      depth: readWholeNumber(input, "depth", START_DEPTHS) ?? 1,
      ...readContentInput(input),
    },
    content: CONTENT,
  }),
  createState,
  createCache,
  begin,
  parse,
  step,
  view,
  commands,
  describe,
};
