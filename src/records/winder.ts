// Winds a screen to any step of a recording.
import { clamp } from "../engine/clamp.js";
import type { GameId, Seen, Setup, Step } from "../start.js";
import type { Reel } from "./reel.js";

/** After a jump, this many earlier steps fill the screen's log. An ending gets all of them. */
const LEAD_IN_STEPS = 400;

interface Follower<Id extends GameId> {
  show(step: Step<Id>): void;
}

type MakeScreen<Id extends GameId, Screen> = (game: Seen<Id>, past: Iterable<Step<Id>>) => Screen;

interface Showing<Id extends GameId, Screen> {
  readonly screen: Screen;
  /** The first step that the screen was shown, and the latest. */
  readonly from: number;
  step: number;
  readonly rest: Iterator<Step<Id>>;
}

/** A screen can only go forward, so to go back is to make a new one. */
export class Winder<Id extends GameId, Screen extends Follower<Id>> {
  readonly #reel: Reel;
  readonly #game: { setup: Setup<Id>; frame: Seen<Id>["frame"] };
  readonly #makeScreen: MakeScreen<Id, Screen>;
  #showing: Showing<Id, Screen>;

  constructor(reel: Reel, setup: Setup<Id>, makeScreen: MakeScreen<Id, Screen>) {
    this.#reel = reel;
    this.#game = { setup, frame: reel.lastFrame as Seen<Id>["frame"] };
    this.#makeScreen = makeScreen;
    this.#showing = this.#startAt(0);
  }

  get screen(): Screen {
    return this.#showing.screen;
  }

  get step(): number {
    return this.#showing.step;
  }

  get frame(): Seen<Id>["frame"] {
    return this.#game.frame;
  }

  goTo(step: number): void {
    const target = clamp(step, 0, this.#reel.lastStep);
    const isLast = target === this.#reel.lastStep;
    const from = isLast ? 0 : Math.max(0, target - LEAD_IN_STEPS);
    const canGoOn = this.step <= target && this.step >= from && this.#showing.from <= from;
    const showing = canGoOn ? this.#showing : this.#startAt(from);
    this.#showing = showing;
    for (; showing.step < target; showing.step++) {
      const next = showing.rest.next().value as Step<Id>;
      this.#game.frame = next.frame;
      showing.screen.show(next);
    }
  }

  #startAt(from: number): Showing<Id, Screen> {
    const rest = this.#reel.from(from) as Iterator<Step<Id>>;
    const first = rest.next().value as Step<Id>;
    this.#game.frame = first.frame;
    return { screen: this.#makeScreen(this.#game, [first]), from, step: from, rest };
  }
}
