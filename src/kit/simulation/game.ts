// One game of a simulation.

import type { Frame } from "../../engine/game.js";
import type { Run } from "../../engine/run.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import type { Plan } from "./plan.js";
import type { Fault } from "./programs/fault.js";
import type { StopSignal } from "./stop-signal.js";

export interface Player {
  choose(frame: Frame): string | Promise<string | Fault>;
  endGame?(lastFrame: Frame): Promise<void>;
  /** What it has written to standard error since it was last asked. */
  takeRemarks?(): Promise<string[]>;
}

/** A trace is held until its game ends, so it is cut off here. */
const MOST_TRACE_LINES = 200_000;

export async function playGame(
  run: Run,
  player: Player,
  plan: Plan,
  stopSignal: StopSignal,
): Promise<Outcome> {
  const trace = plan.isTraced ? [...run.frame.text] : undefined;
  let unknown: Outcome["unknown"];
  let sent = 0;
  for (; run.frame.status === "playing" && sent < plan.maxTurns && !stopSignal.isPulled; sent++) {
    const choice = player.choose(run.frame);
    // A built-in bot's answer is not awaited, which would cost more than some turns do.
    const answer = typeof choice === "string" ? choice : await choice;
    if (typeof answer !== "string") {
      return Object.assign(outcomeOf(run, "fault"), { fault: answer, unknown, trace });
    }
    const { events, text } = run.send(answer);
    if (events[0]?.type === "unknownCommand") {
      unknown = { first: unknown?.first ?? answer, count: (unknown?.count ?? 0) + 1 };
    }
    if (trace && trace.length < MOST_TRACE_LINES) {
      const remarks = (await player.takeRemarks?.()) ?? [];
      trace.push(...remarks.map((line) => `# ${line}`), `> ${answer.trimEnd()}`, ...text);
    }
  }
  const { status } = run.frame;
  const lastFrame = run.send("quit");
  if (player.endGame) {
    await player.endGame(lastFrame);
  }
  const outcome = outcomeOf(run, status === "playing" ? "unfinished" : status);
  return unknown || trace ? Object.assign(outcome, { unknown, trace }) : outcome;
}
