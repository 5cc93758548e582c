// `barrow/rogue`. Whatever is exported here is supported for good.
import { type Forecast, forecast as forecastOf } from "../../games/rogue/frame/forecast.js";
import type { Frame } from "./index.js";

/** What waiting and fighting will cost, by the game's own rules. A frame parsed from JSON will do. */
export function forecast(frame: Frame<"rogue">): Forecast {
  return forecastOf(frame);
}
