// What an errand is, and what each kind has in common.
import { type Direction, readDirection } from "../../../../engine/grid.js";
import type { Surroundings } from "./surroundings.js";

export type Errand =
  | { readonly type: "explore" | "rest" }
  | { readonly type: "travel"; readonly stairs: "up" | "down" }
  | { readonly type: "prize" | "runestone" }
  | { readonly type: "tomb"; readonly number: number | undefined }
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
    | "pursued"
    | "found"
    | "landmark"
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

const DESTINATIONS = new Map<string, Errand>([
  ["up", { type: "travel", stairs: "up" }],
  ["down", { type: "travel", stairs: "down" }],
  ["tomb", { type: "tomb", number: undefined }],
  ["prize", { type: "prize" }],
  ["rune", { type: "runestone" }],
  ["runestone", { type: "runestone" }],
]);

/** Reads "explore", "rest", "travel up", "travel tomb 2" or "run north". */
export function readErrand([verb, ...rest]: readonly string[]): Errand | undefined {
  const argument = rest.join(" ");
  if ((verb === "explore" || verb === "rest") && argument === "") {
    return { type: verb };
  }
  if (verb === "travel") {
    const number = /^tomb (\d+)$/.exec(argument)?.[1];
    return number ? { type: "tomb", number: Number(number) } : DESTINATIONS.get(argument);
  }
  const direction = readDirection(argument);
  return verb === "run" && direction ? { type: verb, direction } : undefined;
}
