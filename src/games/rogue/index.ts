import type { Game } from "../../engine/game.js";
import { CONTENT_OPTIONS, readContentInput, readWholeNumber } from "../../engine/options.js";
import { createCache } from "./cache.js";
import { parse } from "./commands.js";
import { CONTENT } from "./content/index.js";
import { createState } from "./start.js";
import { begin, step } from "./turn.js";
import type { Rogue } from "./types.js";
import { commands } from "./useful.js";
import { view } from "./view.js";
import { describe } from "./wording/events.js";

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
