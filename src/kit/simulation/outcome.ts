// What a simulation keeps of one game.

import type { Run } from "../../engine/run.js";
import { factsOf } from "../games.js";
import type { Fate } from "../scores/facts.js";
import type { Fault } from "./programs/fault.js";

export type Result = "won" | "lost" | "unfinished" | "fault";

export interface Outcome extends Fate {
  readonly result: Result;
  readonly score: number;
  readonly turns: number;
  readonly fault?: Fault;
  /** Commands that the game could not read. */
  readonly unknown?: { readonly first: string; readonly count: number } | undefined;
  /** Each command and its replies, if that was asked for. */
  readonly trace?: readonly string[] | undefined;
}

export function outcomeOf(run: Run, result: Result): Outcome {
  const { score, turn } = run.frame;
  const { killer, depth } = factsOf(run.setup).fate?.(run) ?? {};
  return {
    result,
    score: result === "won" ? score : 0,
    turns: turn,
    // The runner's own quit can cost a turn that kills, and that is no death of the bot's.
    killer: result === "lost" ? killer : undefined,
    depth,
  };
}
