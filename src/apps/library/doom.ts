// `barrow/doom`. Whatever is exported here is supported for good.

import { IMAGINABLE_VIEW, imagineWorld } from "../../games/doom/frame/imagine.js";
import { doom } from "../../games/doom/index.js";
import { imagineRun } from "./imagined.js";
import type { Frame, Run } from "./index.js";

/**
 * A run that agrees with all that the frame shows. The rest of the map, and where the hunters are now, is
 * made up from `seed`. Throws a BarrowError for anything but a frame of a game that is still on.
 */
export function imagine(frame: Frame<"doom">, seed: string | number): Run<"doom"> {
  const advice = "Pass a frame just as the game gave it.";
  return imagineRun(
    {
      game: doom,
      schema: IMAGINABLE_VIEW,
      makeUp: (it, text) => imagineWorld(doom.rulesVersion, it, text),
      mostTries: 1,
      advice,
    },
    frame,
    seed,
  );
}
