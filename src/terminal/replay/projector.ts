// Shows any step of a recording, on the screen of its game.
import { clamp } from "../../engine/clamp.js";
import type { Reel } from "../../records/reel.js";
import { Winder } from "../../records/winder.js";
import type { GameId, Seen, Setup } from "../../start.js";
import type { Key } from "../../ui/keys.js";
import type { Ending, Front, Spectacle } from "../front.js";
import { FRONTS } from "../games/index.js";
import { type Canvas, USUAL_SIZE } from "../screen/canvas.js";
import { textSpectacle } from "./text-spectacle.js";

export class Projector<Id extends GameId> {
  /** Only at the last step of a finished game. */
  ending: Ending | undefined;
  readonly #reel: Reel;
  readonly #setup: Setup<Id>;
  #winder: Winder<Id, Spectacle<Id>>;

  constructor(reel: Reel, setup: Setup<Id>) {
    this.#reel = reel;
    this.#setup = setup;
    this.#winder = this.#winderOf(textSpectacle);
    this.#orAsText(0, () => {
      this.#winder = this.#winderOf(FRONTS[setup.game as Id].spectacle);
      this.#windTo(0);
    });
  }

  get step(): number {
    return this.#winder.step;
  }

  get frame(): Seen<Id>["frame"] {
    return this.#winder.frame;
  }

  get usualSpeed(): number {
    return this.#winder.screen.usualSpeed;
  }

  scroll(key: Key): boolean {
    return this.#winder.screen.scroll?.(key) ?? false;
  }

  goTo(step: number): void {
    if (clamp(step, 0, this.#reel.lastStep) !== this.step) {
      this.#orAsText(step, () => this.#windTo(step));
    }
  }

  draw(canvas: Canvas): void {
    const draw = (): void => {
      canvas.spread(USUAL_SIZE);
      (this.ending ?? this.#winder.screen).draw(canvas);
    };
    if (!this.#orAsText(this.step, draw)) {
      draw();
    }
  }

  /**
   * Frames of other rules may be more than today's screen can draw. Their text can always be shown.
   * False if it has come to that.
   */
  #orAsText(step: number, attempt: () => void): boolean {
    try {
      attempt();
      return true;
    } catch {
      this.#winder = this.#winderOf(textSpectacle);
      this.#windTo(step);
      return false;
    }
  }

  #winderOf(makeSpectacle: Front<Id>["spectacle"]): Winder<Id, Spectacle<Id>> {
    return new Winder(this.#reel, this.#setup, makeSpectacle);
  }

  #windTo(step: number): void {
    this.#winder.goTo(step);
    this.ending = this.frame.status === "playing" ? undefined : this.#winder.screen.ending();
  }
}
