import type { VNode } from "preact";
import type { Question } from "../play/question.js";
import type { GameId, Options, Run, Seen, Setup, Step } from "../start.js";
import type { Outline } from "./art/icons.js";

/** How one game is played in the page. */
export interface FrontEnd<Id extends GameId> {
  readonly icon: Outline;
  /** Commands a second, for a spectator: one of the speeds in `ui/playback.ts`. */
  readonly usualSpeed: number;
  /** The options under which its bots are worth watching. */
  readonly showcase?: Options<Id>;
  /** The fields of its options, apart from the seed. */
  Fields(props: FieldsProps<Id>): VNode;
  Help(props: { setup: Setup<Id> }): VNode;
  /** `past` leads up to the present frame, and includes it. */
  createScreen(game: Seen<Id>, past: Iterable<Step<Id>>): GameScreen<Id>;
  questionBeforeQuitting(game: Seen<Id>): Question;
  /** Lines to paste to friends. None, unless the game has ended and has such a result. */
  resultToShare?(game: Seen<Id>): string[];
}

export interface FieldsProps<Id extends GameId> {
  readonly options: Options<Id>;
  /** Gives only those that change. */
  onChange(change: Options<Id>): void;
}

/** A game's screen. It is the same for a player and a spectator, but for the controls. */
export interface GameScreen<Id extends GameId> {
  show(step: Step<Id>): void;
  /** The latest step, for a screen reader. */
  narrate(): string;
  render(player: PlayerControls<Id> | undefined): VNode;
}

/** What a player has and a spectator has not. */
export interface PlayerControls<Id extends GameId> {
  /** Whatever is sent to it comes back through `show`. */
  readonly run: Run<Id>;
  /** The buttons for when the game has ended. */
  readonly afterword: VNode;
  openMenu(): void;
}
