import { unfrozen } from "../../engine/freeze.js";
import type { Frame, GameTypes } from "../../engine/game.js";
import { pick, type Stream } from "../../engine/random.js";

/**
 * A built-in player. It is made afresh for each game and sees frames alone, of which the first may come
 * from the middle of a game.
 */
export interface Bot<T extends GameTypes = GameTypes> {
  /** The command to send. It is asked while the game is on, and may have missed frames since the last. */
  choose(frame: Frame<T>): string;
}

interface BotKind<T extends GameTypes> {
  /** For the help. */
  readonly summary: string;
  /** If its name takes a number, as in `diver:8`: the one that the bare name means. */
  readonly usualNumber?: number;
  create(random: Stream, number: number): Bot<T>;
}

/** One game's bots, by name. */
export interface Roster<T extends GameTypes> {
  /** The one that plays unless another is named. */
  usual(options?: T["options"]): string;
  readonly kinds: Readonly<Record<string, BotKind<T>>>;
}

export function randomBot<T extends GameTypes>(
  endsTheGame: (command: string, frame: Frame<T>) => boolean,
): BotKind<T> {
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
