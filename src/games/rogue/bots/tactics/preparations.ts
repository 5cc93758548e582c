// Items that are used in peace, for what is to come.
import { type Tactic, useOneOf } from "../situation.js";

/** One on each way between the stairs, in a corridor, where whatever hunts it on the climb must pass. */
export const laySnare: Tactic = ({ view, here, level, memory }) => {
  const command =
    !memory.hasLaidSnare && level.isCorridor(here) ? useOneOf(view, ["snare"]) : undefined;
  memory.hasLaidSnare ||= command !== undefined;
  return command;
};

/** It shows no items, so it is read after the search, for the tombs that were missed. */
export const readMap: Tactic = ({ view, here, navigator, trip }) => {
  const command =
    trip.isHomeward || view.depth < view.deepest ? undefined : useOneOf(view, ["map"]);
  return command && navigator.towardUnknown(here) && command;
};
