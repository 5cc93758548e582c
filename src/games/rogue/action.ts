import type { Refusal, RogueEvent } from "./frame.js";

/** What came of a command. */
export interface Action {
  readonly tookTurn: boolean;
  readonly events: RogueEvent[];
}

export function done(events: RogueEvent[]): Action {
  return { tookTurn: true, events };
}

export function free(event: RogueEvent): Action {
  return { tookTurn: false, events: [event] };
}

export function refused(reason: Refusal): Action {
  return free({ type: "refused", reason });
}
