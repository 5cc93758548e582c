// The keys that jump through a recording, in any front end.
import type { Key } from "../play/keys.js";
import type { Timeline } from "./timeline.js";

/** For PageUp and PageDown. */
export const LEAP_STEPS = 100;

/** The step that a key leads to from `step`, if it is one that jumps. It may lie past either end. */
export function jumpFrom(step: number, key: Key, timeline: Timeline): number | undefined {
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
      return timeline.lastStep;
    case "<":
      return timeline.arrivals.findLast((arrival) => arrival.step < step)?.step;
    case ">":
      return timeline.arrivals.find((arrival) => arrival.step > step)?.step;
    default:
      return undefined;
  }
}
