// What Barrow and a module's host process say to each other. Requests go by Node.js's own channel.
// The rest are lines of JSON on two pipes, written at once, since the host may never reach its event loop.
import fs from "node:fs";
import type { Frame } from "../../../engine/game.js";
import { withCommas } from "../../../engine/text.js";
import type { Fault } from "../fault.js";
import type { GameOutcome } from "../game.js";
import type { ProgramRules, SimulationPlan } from "../plan.js";

export const REPORTS_FD = 4;
export const LAST_WORDS_FD = 5;

/** What a host's process may take, with the rules and Node.js itself. */
export const MOST_MEGABYTES = 1024;

export const OVER_MEMORY = `took more than ${withCommas(MOST_MEGABYTES)} MB of memory.`;

/** The first request. The host is sent it before the module is loaded, which so never sees a seed. */
export interface HostSetup {
  readonly file: string;
  readonly rules: ProgramRules;
  /** If it is to play whole games. */
  readonly contest?: { readonly plan: SimulationPlan; readonly index: number };
}

/** Games by their numbers, each of which gets a report; one frame, which does; or the end. */
export type Request =
  | "leave"
  | { readonly from: number; readonly to: number }
  | { readonly frame: Frame; readonly isFirst: boolean };

export interface Report {
  readonly outcome?: GameOutcome;
  readonly answer?: string | Fault;
  /** What the module printed on the way to the answer. */
  readonly printed?: string;
  /** Barrow's own failure, such as a recording that cannot be written. */
  readonly error?: string;
}

/** Where the game stood as the host ended, or seemed about to. */
export interface LastWords {
  /** How many it had made, which tells whether this is of the game in hand. */
  readonly reports: number;
  readonly turn: number;
  readonly commands: readonly string[];
  readonly printed: string;
  readonly fault?: Fault | undefined;
}

export function writeLine(fd: number, message: Report | LastWords): void {
  fs.writeFileSync(fd, `${JSON.stringify(message)}\n`);
}
