import type { Key } from "../../ui/keys.js";
import { Canvas } from "./canvas.js";
import type { Look } from "./look.js";
import { Painter } from "./painter.js";
import { loadWidthsIfWanted, wrap } from "./text.js";

export type Draw = (canvas: Canvas) => void;

export interface Display {
  readonly columns: number;
  readonly rows: number;
  write(codes: string): unknown;
}

/** Screens are this wide, centered in a wider window. They use spare rows, up to a point. */
const WIDTH = 80;
const MIN_HEIGHT = 24;
const MAX_HEIGHT = 36;

/** What screens talk to: show a picture, and wait for a key. */
export class Terminal {
  readonly #display: Display;
  readonly #painter: Painter;
  #draw: Draw = () => {};
  #typedAhead: Key[] = [];
  #wake: (() => void) | undefined;

  constructor(display: Display, look: Look) {
    this.#display = display;
    this.#painter = new Painter(look);
  }

  async ask(draw: Draw): Promise<Key> {
    for (;;) {
      const key = await this.askWithin(draw, undefined);
      if (key !== undefined) {
        return key;
      }
    }
  }

  /** Gives nothing if the time runs out first. */
  async askWithin(draw: Draw, milliseconds: number | undefined): Promise<Key | undefined> {
    this.#draw = draw;
    this.#paint();
    if (await loadWidthsIfWanted()) {
      this.repaint();
    }
    if (this.#typedAhead.length === 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (milliseconds !== undefined) {
          timer = setTimeout(resolve, milliseconds);
        }
      });
      clearTimeout(timer);
    }
    return this.#typedAhead.shift();
  }

  press(key: Key): void {
    if (this.#fits) {
      this.#typedAhead.push(key);
      this.#wake?.();
    }
  }

  /** Keys meant for a game that has just ended must not answer the next question. */
  dropTypedAhead(): void {
    this.#typedAhead = [];
  }

  repaint(): void {
    this.#painter.forget();
    this.#paint();
  }

  /** A terminal that does not know its size reports 0. */
  get #size(): { columns: number; rows: number } {
    return { columns: this.#display.columns || WIDTH, rows: this.#display.rows || MIN_HEIGHT };
  }

  get #fits(): boolean {
    return this.#size.columns >= WIDTH && this.#size.rows >= MIN_HEIGHT;
  }

  #paint(): void {
    const { columns, rows } = this.#size;
    const canvas = new Canvas(Math.min(columns, WIDTH), Math.min(rows, MAX_HEIGHT));
    if (this.#fits) {
      this.#draw(canvas);
    } else {
      const need = `Barrow needs ${WIDTH} by ${MIN_HEIGHT}, and this window is ${columns} by ${rows}.`;
      wrap(`${need} Enlarge it, or press Ctrl-C and use --plain.`, columns).forEach((line, y) => {
        canvas.write(0, y, line);
      });
    }
    const codes = this.#painter.paint(canvas, Math.floor((columns - canvas.width) / 2));
    if (codes !== "") {
      this.#display.write(codes);
    }
  }
}
