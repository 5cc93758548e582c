// Winds a screen to any step of a recording.

import type { Frame, Setup } from "../../engine/game.js";
import { clamp } from "../../engine/math.js";
import type { Seen, Step } from "../../engine/run.js";
import type { Timeline } from "./timeline.js";

/** After a jump, this many earlier steps fill the screen's log. An ending gets all of them. */
const LEAD_IN_STEPS = 400;

interface StepViewer {
  show(step: Step): void;
}

type MakeScreen<Screen> = (game: Seen, past: Iterable<Step>) => Screen;

interface Cursor<Screen> {
  readonly screen: Screen;
  /** The first step that the screen was shown, and the latest. */
  readonly from: number;
  step: number;
  readonly rest: Iterator<Step>;
}

/** A screen can only go forward, so to go back is to make a new one. */
export class Seeker<Screen extends StepViewer> {
  readonly #timeline: Timeline;
  readonly #game: { setup: Setup; frame: Frame };
  readonly #makeScreen: MakeScreen<Screen>;
  #cursor: Cursor<Screen>;

  constructor(timeline: Timeline, makeScreen: MakeScreen<Screen>) {
    this.#timeline = timeline;
    this.#game = { setup: timeline.setup, frame: timeline.lastFrame };
    this.#makeScreen = makeScreen;
    this.#cursor = this.#startAt(0);
  }

  get screen(): Screen {
    return this.#cursor.screen;
  }

  get step(): number {
    return this.#cursor.step;
  }

  get frame(): Frame {
    return this.#game.frame;
  }

  goTo(step: number): void {
    const target = clamp(step, 0, this.#timeline.lastStep);
    const isLast = target === this.#timeline.lastStep;
    const from = isLast ? 0 : Math.max(0, target - LEAD_IN_STEPS);
    const canGoOn = this.step <= target && this.step >= from && this.#cursor.from <= from;
    const cursor = canGoOn ? this.#cursor : this.#startAt(from);
    this.#cursor = cursor;
    for (; cursor.step < target; cursor.step++) {
      const next = cursor.rest.next().value as Step;
      this.#game.frame = next.frame;
      cursor.screen.show(next);
    }
  }

  #startAt(from: number): Cursor<Screen> {
    const rest = this.#timeline.from(from);
    const first = rest.next().value as Step;
    this.#game.frame = first.frame;
    return { screen: this.#makeScreen(this.#game, [first]), from, step: from, rest };
  }
}
