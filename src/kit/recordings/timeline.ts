import type { Frame, Setup } from "../../engine/game.js";
import { migrate } from "../../engine/migrate.js";
import type { Step } from "../../engine/run.js";
import { factsOf, gameOf } from "../games.js";
import { forToday, type RecordedStep, readStep } from "./entries.js";
import type { Recording } from "./recording.js";

/** Between two whole frames, the rest are worked out when they are wanted. */
const STEPS_A_KEPT_FRAME = 200;

/** Where the commands between two turns are missing. `step` is the first after them. */
export interface Gap {
  readonly step: number;
  readonly from: number;
  readonly to: number;
}

/** A recording that can be wound to any step, as today's screens expect it. Steps count from 0. */
export class Timeline {
  readonly #entries: string[] = [];
  readonly #kept: RecordedStep[] = [];
  readonly #turns: number[] = [];
  /** Each time that the game came to another level. */
  readonly arrivals: { readonly step: number; readonly level: number }[] = [];
  readonly gaps: Gap[] = [];
  readonly setup: Setup;
  readonly lastFrame: Frame;

  constructor(recording: Recording) {
    const { setup } = recording.header;
    this.setup = setupForToday(setup);
    this.lastFrame = recording.firstFrame;
    for (const recorded of recording.steps()) {
      const { entry, save } = recorded;
      const { frame } = forToday(recorded);
      const step = this.#entries.length;
      if (step % STEPS_A_KEPT_FRAME === 0) {
        this.#kept.push(recorded);
      }
      const level = factsOf(frame).level?.(frame);
      if (level !== undefined && level !== this.arrivals.at(-1)?.level) {
        this.arrivals.push({ step, level });
      }
      const from = this.#turns.at(-1) ?? 0;
      if (save !== undefined && frame.turn !== from) {
        this.gaps.push({ step, from, to: frame.turn });
      }
      this.#entries.push(entry);
      this.#turns.push(frame.turn);
      this.lastFrame = frame;
    }
  }

  get lastStep(): number {
    return this.#entries.length - 1;
  }

  turnAt(step: number): number {
    return this.#turns[step] ?? 0;
  }

  /** The first step of this turn or a later one, or else the last of all. */
  stepOfTurn(turn: number): number {
    const step = this.#turns.findIndex((each) => each >= turn);
    return step < 0 ? this.lastStep : step;
  }

  /** From step `first` to the end. */
  *from(first: number): Generator<Step> {
    const nearest = Math.floor(first / STEPS_A_KEPT_FRAME);
    let step = this.#kept[nearest];
    for (let index = nearest * STEPS_A_KEPT_FRAME; step; index++) {
      if (index >= first) {
        yield forToday(step);
      }
      const entry = this.#entries[index + 1];
      step = entry === undefined ? undefined : readStep(entry, step);
    }
  }
}

/** One that cannot be migrated is left as it is, since the recording can still be shown as text. */
function setupForToday(setup: Setup): Setup {
  try {
    return migrate(gameOf(setup.game), setup, undefined).setup;
  } catch {
    return setup;
  }
}
