import { unfrozen } from "../../engine/freeze.js";
import type { Frame, GameTypes } from "../../engine/game.js";
import { pick } from "../../engine/random.js";
import type { BotKind } from "./bot.js";

export function randomBot<P extends GameTypes>(
  endsTheGame: (command: string, frame: Frame<P>) => boolean,
): BotKind<P> {
  return {
    summary: "picks any useful command, but never quits or leaves",
    create: (random) => ({
      choose(frame) {
        const choices = unfrozen(frame.commands).filter((command) => !endsTheGame(command, frame));
        return pick(random, choices);
      },
    }),
  };
}
