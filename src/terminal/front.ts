import type { Frame, GameId, Run } from "../index.js";
import type { Key } from "../ui/keys.js";
import type { Canvas } from "./screen/canvas.js";
import type { Terminal } from "./screen/terminal.js";

/** How one game is played in a terminal. */
export interface Front<Id extends GameId> {
  readonly id: Id;
  readonly plain: PlainFront<Id>;
  /** Plays on the full screen until the game ends. */
  play(terminal: Terminal, run: Run<Id>): Promise<Ending>;
}

export interface PlainFront<Id extends GameId> {
  /** What is doubtful about the user's files. For standard error, in JSON mode too. */
  warnings?(run: Run<Id>): readonly string[];
  /** For standard error, before the first frame. */
  greeting(run: Run<Id>): readonly string[];
  /** For standard output. */
  show(frame: Frame<Id>): readonly string[];
  /** For standard error, after a frame. */
  hint?(frame: Frame<Id>): string | undefined;
  /** A game that needs no input is sent this until it ends. */
  readonly automatic?: string;
}

export interface Ending {
  /** Leaves the bottom row free, for the offer of another game. */
  draw(canvas: Canvas): void;
  onKey?(key: Key): void;
}
