// What an errand is, and what each kind has in common.
import { type Direction, readDirection } from "../../../../engine/grid.js";
import type { Surroundings } from "./surroundings.js";

export type Errand =
  | { readonly type: "explore" | "rest" }
  | { readonly type: "travel"; readonly stairs: "up" | "down" }
  | { readonly type: "walk"; readonly tile: number }
  | { readonly type: "run"; readonly direction: Direction };

/** Why an errand ended, or could not start. */
export interface Stop {
  readonly cause:
    | "done"
    | "blocked"
    | "threat"
    | "knownThreat"
    | "hunted"
    | "hurt"
    | "poisoned"
    | "item"
    | "upgrade";
  /** For the player. There is none where the last frame's text says it all. */
  readonly line?: string;
}

/** Gives the next plain command, or the reason why there is none. */
export type Task = (here: Surroundings) => string | Stop;

/** For a command that leaves the player where they stand. */
export function inPlace(here: Surroundings, command: "wait" | "pickup"): string | Stop {
  const line = here.objectionToStaying();
  return line ? { cause: "blocked", line } : command;
}

/** Reads "explore", "rest", "travel up" or "run north". */
export function readErrand([verb, argument, extra]: readonly string[]): Errand | undefined {
  if (extra !== undefined) {
    return undefined;
  }
  if ((verb === "explore" || verb === "rest") && argument === undefined) {
    return { type: verb };
  }
  if (verb === "travel" && (argument === "up" || argument === "down")) {
    return { type: verb, stairs: argument };
  }
  const direction = readDirection(argument);
  return verb === "run" && direction ? { type: verb, direction } : undefined;
}
