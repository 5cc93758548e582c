// Takes an errand a step at a time, for a screen that shows each step.
import type { Frame } from "../../../engine/game.js";
import type { Run } from "../../../engine/run.js";
import type { Rogue } from "../types.js";
import type { Errand, Stop } from "./errands/errand.js";
import { Errands } from "./errands/errands.js";
import { maySetOutAgain } from "./held-key.js";
import type { ControllerHost } from "./host.js";
import type { Journal } from "./journal.js";

interface ActiveErrand {
  readonly errand: Errand;
  readonly from: Frame<Rogue>;
  readonly steps: Generator<void, Stop>;
}

const INTERRUPTED: Stop = { cause: "blocked", line: "You stop." };

export class ErrandRunner {
  readonly #run: Run<Rogue>;
  readonly #journal: Journal;
  readonly #host: ControllerHost;
  readonly #errands: Errands;
  readonly #onEnd: () => void;
  #active: ActiveErrand | undefined;

  constructor(run: Run<Rogue>, journal: Journal, host: ControllerHost, onEnd: () => void) {
    this.#run = run;
    this.#journal = journal;
    this.#host = host;
    this.#errands = new Errands(run, journal.drops);
    this.#onEnd = onEnd;
  }

  get errand(): Errand | undefined {
    return this.#active?.errand;
  }

  start(errand: Errand): void {
    const steps = this.#errands.carryOut(errand, (frame) => this.#journal.catchUp(frame));
    this.#active = { errand, steps, from: this.#run.frame };
    // The key that starts an errand must not end it.
    this.#host.stopHeldKey();
    this.step();
  }

  step(): void {
    const step = this.#active?.steps.next();
    if (step?.done) {
      this.end(step.value);
    }
  }

  end(stop = INTERRUPTED): void {
    if (!this.#active) {
      return;
    }
    const { errand, from } = this.#active;
    this.#active = undefined;
    this.#journal.noteStop(stop, from);
    if (maySetOutAgain(errand, stop, this.#run.frame.view)) {
      this.#host.resumeHeldKey();
    } else {
      this.#host.stopHeldKey();
    }
    if (stop.line) {
      this.#host.announce?.(stop.line);
    }
    this.#onEnd();
  }
}
