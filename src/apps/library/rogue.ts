// `barrow/rogue`. Whatever is exported here is supported for good.

import { badOption } from "../../engine/options.js";
import { type Forecast, forecast as forecastOf } from "../../games/rogue/frame/forecast.js";
import { viewFrom1 } from "../../games/rogue/migrations/index.js";
import type { Frame } from "./index.js";

/** What waiting and fighting will cost, by the game's own rules. A frame parsed from JSON will do. */
export function forecast(frame: Frame<"rogue">): Forecast {
  if (frame?.game !== "rogue" || !frame.view) {
    throw badOption('forecast takes a frame of the game "rogue", such as run.frame.');
  }
  // A frame does not say its rules version, and one that a program stored may be of the first.
  return forecastOf("runes" in frame.view ? frame : { ...frame, view: viewFrom1(frame.view) });
}
