import { unfrozen } from "../../engine/freeze.js";
import type { Frame, GameTypes } from "../../engine/game.js";
import { pick, type Stream } from "../../engine/random.js";

/**
 * A built-in player. It is made afresh for each game and sees frames alone, of which the first may come
 * from the middle of a game.
 */
export interface Bot<P extends GameTypes = GameTypes> {
  /** The command to send. It is asked once for each frame, while the game is on. */
  choose(frame: Frame<P>): string;
}

interface BotKind<P extends GameTypes> {
  /** For the help. */
  readonly summary: string;
  /** If its name takes a number, as in `diver:8`: the one that the bare name means. */
  readonly usualNumber?: number;
  create(random: Stream, number: number): Bot<P>;
}

/** One game's bots, by name. */
export interface Roster<P extends GameTypes> {
  /** The one that plays unless another is named. */
  usual(options?: P["options"]): string;
  readonly kinds: Readonly<Record<string, BotKind<P>>>;
}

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
