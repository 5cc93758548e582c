// The ways in which a user's bot loses a game by misbehaving, and what its author is told.
import { printable } from "../../engine/text.js";

export type FaultCause =
  "crash" | "timeout" | "slow-start" | "flood" | "deaf" | "bad-answer" | "memory";

export interface Fault {
  readonly cause: FaultCause;
  readonly message: string;
  /** The end of a program's standard error, or of what a module printed in this game. */
  readonly stderr: string;
  /** Whether the command never got as far as running a program, or the module could not be loaded. */
  readonly neverStarted: boolean;
}

export const REPORTED_STDERR_BYTES = 2000;

export const SHOWN_STDERR_LINES = 12;

/** Of what a bot prints between two answers, a trace keeps this much. */
export const TRACED_STDERR_BYTES = 16 * 1024;

export function cannotStart(bot: string, { stderr, message }: Fault): Error {
  return new Error(`cannot start the bot "${printable(bot)}":\n${stderr.trim() || message}`);
}
