// A trial as a person plays it, with undo and retry. The rules know of neither.
import type { Frame, Setup } from "../../../../engine/game.js";
import type { Run, Step } from "../../../../engine/run.js";
import type { Save } from "../../../../engine/save.js";
import type { Rogue } from "../../types.js";

export type Rewind = "undo" | "retry";

/** It stands in for a run, and plays on a fresh one after each rewind. */
export class Attempt implements Run<Rogue> {
  readonly #start: Run<Rogue>;
  #run: Run<Rogue>;
  /** Those that took a turn, or ended the trial. */
  #steps: Required<Step<Rogue>>[] = [];
  /** The commands that each retry has thrown away, so that a slip of the finger can be undone. */
  readonly #abandoned: string[][] = [];

  constructor(run: Run<Rogue>) {
    this.#start = run.clone();
    this.#run = run;
  }

  get setup(): Setup<Rogue> {
    return this.#run.setup;
  }

  get frame(): Frame<Rogue> {
    return this.#run.frame;
  }

  send(command: string): Frame<Rogue> {
    const before = this.frame;
    const frame = this.#run.send(command);
    if (frame.turn !== before.turn || frame.status !== before.status) {
      this.#steps.push({ command, frame });
    }
    return frame;
  }

  clone(): Run<Rogue> {
    return this.#run.clone();
  }

  save(): Save {
    return this.#run.save();
  }

  /** Every step up to the present one. */
  past(): Step<Rogue>[] {
    return [{ frame: this.#start.frame }, ...this.#steps];
  }

  /** Gives what to tell the player. */
  rewind(how: Rewind): string {
    const played = this.#steps.map(({ command = "" }) => command);
    if (played.length === 0) {
      const restored = how === "undo" ? this.#abandoned.pop() : undefined;
      this.#replay(restored ?? []);
      return restored
        ? `You are back at turn ${this.frame.turn}, as before the retry.`
        : "You are at the start.";
    }
    if (how === "retry") {
      this.#abandoned.push(played);
    }
    this.#replay(how === "undo" ? played.slice(0, -1) : []);
    return this.frame.turn === 0
      ? "You are at the start."
      : `You are back at turn ${this.frame.turn}.`;
  }

  #replay(commands: readonly string[]): void {
    this.#run = this.#start.clone();
    this.#steps = [];
    for (const command of commands) {
      this.send(command);
    }
  }
}
