// A trial in line mode, with undo and retry.

import { readCommandLine } from "../../../../engine/command-line.js";
import type { Run } from "../../../../engine/run.js";
import type { Rogue } from "../../types.js";
import { LineGame } from "../lines/line-game.js";
import type { Tracker } from "../progress/tracker.js";
import { Attempt, type Rewind } from "./attempt.js";
import { trialAfter } from "./course.js";

const REWINDS = new Map<string, Rewind>([
  ["undo", "undo"],
  ["z", "undo"],
  ["retry", "retry"],
  ["r", "retry"],
]);
const HELP = "undo (z), retry (r): take back a turn, or start again";
const AFTER_DEFEAT = "Say undo, retry or quit.";

export class LineTrial {
  readonly attempt: Attempt;
  readonly #isPatient: boolean;
  readonly #tracker: Tracker | undefined;
  #game: LineGame;
  #hasQuit = false;

  /** If it `isPatient`, it waits after a defeat. A program expects the end of the game to be the end. */
  constructor(run: Run<Rogue>, isPatient: boolean, tracker?: Tracker) {
    this.#tracker = tracker;
    this.attempt = new Attempt(run);
    this.#isPatient = isPatient;
    this.#game = this.#newGame();
  }

  get opening(): readonly string[] {
    return this.#game.opening;
  }

  get isOver(): boolean {
    const { status } = this.attempt.frame;
    return status === "won" || (status === "lost" && (!this.#isPatient || this.#hasQuit));
  }

  answer(line: string): readonly string[] {
    const word = readCommandLine(line).words.join(" ");
    const rewind = REWINDS.get(word);
    this.#hasQuit = word === "quit" || word === "q";
    if (rewind) {
      const note = this.attempt.rewind(rewind);
      this.#game = this.#newGame();
      return [note, ...this.#game.opening];
    }
    const reply = this.attempt.frame.status === "playing" ? this.#game.answer(line) : [];
    return [...reply, ...(["help", "?"].includes(word) ? [HELP] : []), ...this.#wayOn()];
  }

  #newGame(): LineGame {
    return new LineGame(this.attempt, {
      asksFirst: false,
      past: this.attempt.past(),
      tracker: this.#tracker,
    });
  }

  #wayOn(): string[] {
    const { frame, setup } = this.attempt;
    const next = frame.status === "won" && this.#isPatient && trialAfter(setup.options.trialName);
    if (next) {
      return [`For the next trial, give --trial ${next}.`];
    }
    return frame.status === "lost" && !this.isOver ? [AFTER_DEFEAT] : [];
  }
}
