// Shows any step of a recording, on the screen of its game.

import type { Frame } from "../../../engine/game.js";
import { clamp } from "../../../engine/math.js";
import type { Seen } from "../../../engine/run.js";
import { gameOf } from "../../games.js";
import type { Key } from "../../play/keys.js";
import { Seeker } from "../../recordings/seeker.js";
import type { Timeline } from "../../recordings/timeline.js";
import { linesOfStep } from "../../scores/wording.js";
import type { Ending, FrontEnd, GameScreen, Past } from "../front-end.js";
import { type Canvas, USUAL_SIZE } from "../screen/canvas.js";
import { drawLines, paragraph } from "../screen/parts.js";

const KEPT_LINES = 40;

export class ReplayView {
  /** Only at the last step of a finished game. */
  ending: Ending | undefined;
  readonly #timeline: Timeline;
  #seeker: Seeker<GameScreen>;

  constructor(timeline: Timeline, frontEnd: FrontEnd) {
    this.#timeline = timeline;
    this.#seeker = new Seeker(this.#timeline, textScreen);
    this.#orAsText(0, () => {
      this.#seeker = new Seeker(this.#timeline, frontEnd.createScreen);
      this.#windTo(0);
    });
  }

  get step(): number {
    return this.#seeker.step;
  }

  get frame(): Frame {
    return this.#seeker.frame;
  }

  get usualSpeed(): number {
    return this.#seeker.screen.usualSpeed;
  }

  scroll(key: Key): boolean {
    return this.#seeker.screen.scroll?.(key) ?? false;
  }

  goTo(step: number): void {
    if (clamp(step, 0, this.#timeline.lastStep) !== this.step) {
      this.#orAsText(step, () => this.#windTo(step));
    }
  }

  draw(canvas: Canvas): void {
    const draw = (): void => {
      canvas.spread(USUAL_SIZE);
      (this.ending ?? this.#seeker.screen).draw(canvas);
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
      this.#seeker = new Seeker(this.#timeline, textScreen);
      this.#windTo(step);
      return false;
    }
  }

  #windTo(step: number): void {
    this.#seeker.goTo(step);
    this.ending = this.frame.status === "playing" ? undefined : this.#seeker.screen.ending();
  }
}

/** It needs only what every frame of every game has. */
function textScreen(game: Seen, past: Past): GameScreen {
  let lines = [...past].flatMap(linesOfStep);
  const draw = (canvas: Canvas): void => {
    canvas.writeLine(0, 0, [
      [gameOf(game.setup.game).title, "title"],
      ["   This version can show this recording only as text.", "warning"],
    ]);
    const rows = lines.flatMap((line) => paragraph(line, canvas.width));
    drawLines(canvas, 0, 2, rows.slice(4 - canvas.height));
  };
  return {
    usualSpeed: 5,
    show(step) {
      lines = [...lines, ...linesOfStep(step)].slice(-KEPT_LINES);
    },
    draw,
    ending: () => ({ draw }),
  };
}
