// Shows any step of a recording, on the screen of its game.
import { clamp } from "../../engine/clamp.js";
import type { Reel } from "../../records/reel.js";
import type { GameId, Seen, Setup, Step } from "../../start.js";
import type { Key } from "../../ui/keys.js";
import type { Ending, Front, Spectacle } from "../front.js";
import { FRONTS } from "../games/index.js";
import { type Canvas, USUAL_SIZE } from "../screen/canvas.js";
import { textSpectacle } from "./text-spectacle.js";

/** After a jump, this many earlier steps fill the screen's log. An ending gets all of them. */
const LEAD_IN_STEPS = 400;

export class Projector<Id extends GameId> {
  readonly #reel: Reel;
  readonly #game: { setup: Setup<Id>; frame: Seen<Id>["frame"] };
  #makeSpectacle: Front<Id>["spectacle"];
  #showing: Showing<Id>;

  constructor(reel: Reel, setup: Setup<Id>) {
    this.#reel = reel;
    this.#game = { setup, frame: reel.lastFrame as Seen<Id>["frame"] };
    this.#makeSpectacle = FRONTS[setup.game as Id].spectacle;
    this.#showing = this.#orAsText(() => this.#windTo(0, undefined));
  }

  get step(): number {
    return this.#showing.step;
  }

  get frame(): Seen<Id>["frame"] {
    return this.#game.frame;
  }

  get usualSpeed(): number {
    return this.#showing.spectacle.usualSpeed;
  }

  /** Only at the last step of a finished game. */
  get ending(): Ending | undefined {
    return this.#showing.ending;
  }

  scroll(key: Key): boolean {
    return this.#showing.spectacle.scroll?.(key) ?? false;
  }

  goTo(step: number): void {
    const target = clamp(step, 0, this.#reel.lastStep);
    if (target !== this.step) {
      this.#showing = this.#orAsText((showing) => this.#windTo(target, showing));
    }
  }

  draw(canvas: Canvas): void {
    const { step } = this;
    this.#showing = this.#orAsText((showing = this.#windTo(step, undefined)) => {
      canvas.spread(USUAL_SIZE);
      (showing.ending ?? showing.spectacle).draw(canvas);
      return showing;
    });
  }

  /** Frames of other rules may be more than today's screen can draw. Their text can always be shown. */
  #orAsText(use: (showing: Showing<Id> | undefined) => Showing<Id>): Showing<Id> {
    try {
      return use(this.#showing);
    } catch {
      this.#makeSpectacle = textSpectacle;
      return use(undefined);
    }
  }

  #windTo(target: number, current: Showing<Id> | undefined): Showing<Id> {
    const isLast = target === this.#reel.lastStep;
    const from = isLast ? 0 : Math.max(0, target - LEAD_IN_STEPS);
    const canGoOn = current && current.step < target && current.step >= from;
    const showing = canGoOn && (!isLast || current.from === 0) ? current : this.#startAt(from);
    for (; showing.step < target; showing.step++) {
      const step = showing.rest.next().value as Step<Id>;
      this.#game.frame = step.frame;
      showing.spectacle.show(step);
    }
    const isOver = this.#game.frame.status !== "playing";
    return { ...showing, ending: isOver ? showing.spectacle.ending() : undefined };
  }

  #startAt(from: number): Showing<Id> {
    const rest = this.#reel.from(from) as Iterator<Step<Id>>;
    const first = rest.next().value as Step<Id>;
    this.#game.frame = first.frame;
    return { spectacle: this.#makeSpectacle(this.#game, [first]), from, step: from, rest };
  }
}

interface Showing<Id extends GameId> {
  readonly spectacle: Spectacle<Id>;
  /** The first step that the spectacle was shown, and the latest. */
  readonly from: number;
  step: number;
  readonly rest: Iterator<Step<Id>>;
  readonly ending?: Ending | undefined;
}
