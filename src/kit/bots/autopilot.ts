import type { GameId, PartsOf } from "../../apps/library/games.js";
import type { Frame } from "../../engine/game.js";
import type { Run } from "../../engine/run.js";
import { type BuiltInBot, USUAL_MAX_TURNS } from "./index.js";

/** Gives the next command of one run. */
export type NextCommand = () => string;

/** A bot that plays for a spectator, exactly as it does in a simulation. */
export interface Autopilot<Id extends GameId> {
  readonly name: string;
  takeOver(run: Pick<Run<PartsOf<Id>>, "frame" | "setup">): NextCommand;
}

export function autopilotFor<Id extends GameId>(
  { name, create }: BuiltInBot<Id>,
  maxTurns = USUAL_MAX_TURNS,
): Autopilot<Id> {
  return {
    name,
    takeOver(run) {
      const bot = create(run.setup.seed);
      let sent = 0;
      return () => {
        sent++;
        return sent > maxTurns ? "quit" : bot.choose(run.frame as Frame<PartsOf<Id>>);
      };
    },
  };
}
