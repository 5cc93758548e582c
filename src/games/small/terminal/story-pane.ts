// The story so far, between two rules. It can be read back.
import { clamp } from "../../../engine/math.js";
import type { Key } from "../../../kit/play/keys.js";
import type { Ending } from "../../../kit/terminal/front-end.js";
import type { Canvas, Line } from "../../../kit/terminal/screen/canvas.js";
import { scrollStep } from "../../../kit/terminal/screen/dialogs.js";
import { drawLines, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Beat, StoryLog } from "../play/story.js";

const PAGE = 6;

/** A screen of either set of rules. It leaves the bottom row free, for the keys. */
export interface StoryScreen {
  readonly story: StoryPane;
  /** The rules, without the keys. */
  readonly help: string;
  draw(canvas: Canvas): void;
}

export class StoryPane {
  readonly log: StoryLog;
  #rowsBack = 0;

  constructor(log: StoryLog) {
    this.log = log;
  }

  add(frame: Beat): void {
    this.log.add(frame);
    this.#rowsBack = 0;
  }

  /** True if the key was one that scrolls. */
  scroll(key: Key): boolean {
    const step = scrollStep(key, PAGE);
    this.#rowsBack -= step ?? 0;
    return step !== undefined;
  }

  /** `top` and `bottom` are the rows of the rules. */
  draw(canvas: Canvas, top: number, bottom: number): void {
    const space = bottom - top - 1;
    const lines = this.#lines(canvas.width - 4);
    this.#rowsBack = clamp(this.#rowsBack, 0, Math.max(0, lines.length - space));
    const end = lines.length - this.#rowsBack;
    const start = Math.max(0, end - space);
    const rule = (y: number, note: string): void => {
      canvas.write(1, y, "─".repeat(canvas.width - 2), "faint");
      canvas.writeLine(3, y, withKeys(note, "faint"));
    };
    rule(top, start > 0 ? " `Up` reads back " : "");
    drawLines(canvas, 2, top + 1, lines.slice(start, end));
    rule(bottom, this.#rowsBack > 0 ? " `Down` reads on " : "");
  }

  #lines(width: number): Line[] {
    return this.log.beats.flatMap((beat, index) => {
      const isCurrent = index === this.log.beats.length - 1 || this.#rowsBack > 0;
      const told = [...beat.text];
      const verdict = beat.status === "playing" ? undefined : told.pop();
      const lines = paragraph(told.join(" "), width, isCurrent ? "plain" : "faint");
      if (verdict) {
        const score = beat.status === "won" ? ` Score: ${beat.score}` : "";
        lines.push([], [[verdict + score, beat.status === "won" ? "exit" : "bad"]]);
      }
      return index === 0 ? lines : [[], ...lines];
    });
  }
}

export function endingOf(screen: StoryScreen): Ending {
  return { draw: screen.draw, onKey: (key) => screen.story.scroll(key) };
}
