// The keys that jump through a recording, in any front end.
import type { Key } from "../ui/keys.js";
import type { Reel } from "./reel.js";

/** For PageUp and PageDown. */
export const LEAP_STEPS = 100;

/** The step that a key leads to from `step`, if it is one that jumps. It may lie past either end. */
export function jumpFrom(step: number, key: Key, reel: Reel): number | undefined {
  switch (key) {
    case "left":
      return step - 1;
    case "pageup":
      return step - LEAP_STEPS;
    case "pagedown":
      return step + LEAP_STEPS;
    case "home":
      return 0;
    case "end":
      return reel.lastStep;
    case "<":
      return reel.arrivals.findLast((arrival) => arrival.step < step)?.step;
    case ">":
      return reel.arrivals.find((arrival) => arrival.step > step)?.step;
    default:
      return undefined;
  }
}
