import { latinKey } from "../../play/keyboard-layouts.js";
import type { Key } from "../../play/keys.js";
import type { Settings } from "../../play/settings.js";
import { AnsiEncoder } from "./ansi-encoder.js";
import { Canvas, USUAL_SIZE } from "./canvas.js";
import type { Capabilities } from "./capabilities.js";
import { KeyNote, Warning } from "./overlays.js";
import { RepeatFilter } from "./repeat-filter.js";
import { loadWidthsIfWanted, wrap } from "./text.js";
import { TypeAhead } from "./type-ahead.js";

export type Draw = (canvas: Canvas) => void;

interface Display {
  readonly columns: number;
  readonly rows: number;
  write(codes: string): unknown;
}

const MIN_WIDTH = USUAL_SIZE.width;
const MIN_HEIGHT = 24;

/** Longer than a keyboard usually waits before it repeats a key. */
const RELEASE_MILLISECONDS = 700;

/** What screens talk to: show a picture, and wait for a key. It carries the player's settings. */
export class Terminal {
  readonly settings: Settings;
  /** False while the shell has the window. */
  isShown = true;
  beforeSuspending: (() => void) | undefined;
  readonly #display: Display;
  readonly #encoder: AnsiEncoder;
  readonly #typedAhead = new TypeAhead();
  readonly #repeats = new RepeatFilter((key) => this.#queue(key));
  readonly #warning = new Warning();
  readonly #keyNote = new KeyNote(() => this.#paint());
  #draw: Draw = () => {};
  #wake: (() => void) | undefined;
  #onVisible: (() => void) | undefined;
  /** As it was typed, in any alphabet. */
  #lastKey: Key | undefined;
  #lastLetter = "";
  #exitLines: readonly string[] = [];

  constructor(display: Display, capabilities: Capabilities, settings: Settings) {
    this.settings = settings;
    this.#display = display;
    this.#encoder = new AnsiEncoder(capabilities);
  }

  async ask(draw: Draw): Promise<Key> {
    for (;;) {
      const key = await this.askWithin(draw, undefined);
      if (key !== undefined) {
        return key;
      }
    }
  }

  /** As `ask`, for a line of text: a letter of another alphabet stays itself. */
  async askForText(draw: Draw): Promise<Key> {
    const key = await this.ask(draw);
    return this.#lastKey ?? key;
  }

  /** Gives nothing if the time runs out first. It never does so while the picture cannot be seen. */
  async askWithin(draw: Draw, milliseconds: number | undefined): Promise<Key | undefined> {
    this.#draw = draw;
    this.#paint();
    if (await loadWidthsIfWanted()) {
      this.repaint();
    }
    if (this.#typedAhead.isEmpty) {
      await this.#sleep(milliseconds);
    }
    if (this.#typedAhead.isEmpty && !this.#isVisible) {
      await new Promise<void>((resolve) => {
        this.#onVisible = resolve;
      });
    }
    const typed = this.#typedAhead.take(performance.now());
    this.#keyNote.expectAnswerTo(typed);
    if (typed === undefined) {
      return undefined;
    }
    this.#lastKey = typed;
    this.#lastLetter = /^\p{L}$/u.test(typed) ? typed : this.#lastLetter;
    // A player may have bound the letters of their own alphabet.
    return this.settings.bindings.actionFor(typed) ? typed : latinKey(typed, this.#lastLetter);
  }

  /** As `ask`, but deaf to the last key for as long as it is held down or drummed on. */
  async askAfresh(draw: Draw): Promise<Key> {
    const held = this.#lastKey;
    this.#typedAhead.clear();
    this.resumeHeldKey();
    while (held !== undefined) {
      this.acknowledgeKey();
      const key = await this.askWithin(draw, RELEASE_MILLISECONDS);
      if (key === undefined) {
        break;
      }
      if (this.#lastKey !== held) {
        return key;
      }
    }
    return this.ask(draw);
  }

  /** The last key does nothing more until it is pressed afresh, and nothing at all for `milliseconds`. */
  stopHeldKey(milliseconds = 0): void {
    if (this.#lastKey !== undefined) {
      this.#typedAhead.skip(this.#lastKey);
      this.#repeats.stop(this.#lastKey, performance.now() + milliseconds);
    }
  }

  /** Ends the wait of `askWithin` early. */
  stopWaiting(): void {
    this.#wake?.();
  }

  /** The last key had its use, even if the next picture does not show it. */
  acknowledgeKey(): void {
    this.#keyNote.expectAnswerTo(undefined);
  }

  resumeHeldKey(): void {
    this.#repeats.resume();
  }

  press(key: Key): void {
    if (this.#fits) {
      this.#warning.notice(key, performance.now());
      this.#repeats.add(key, performance.now());
    }
  }

  /** Shown over every screen, until it is called with no lines. */
  warn(lines: readonly string[]): void {
    this.#warning.set(lines, performance.now());
    // Not at once: it may be called in the midst of a command, which the screen has yet to take in.
    setImmediate(() => this.#paint());
  }

  /** Keeps a paragraph to print once the full screen has closed, where it can be copied. */
  leaveBehind(lines: readonly string[]): void {
    const gap = this.#exitLines.length > 0 && lines.length > 0 ? [""] : [];
    this.#exitLines = [...this.#exitLines, ...gap, ...lines];
  }

  get exitLines(): readonly string[] {
    return this.#exitLines;
  }

  repaint(): void {
    this.#encoder.forget();
    this.#paint();
    if (this.#isVisible) {
      this.#onVisible?.();
    }
  }

  #queue(key: Key): void {
    this.#typedAhead.add(key, performance.now());
    this.#wake?.();
  }

  /** Until a key, or the end of the time. */
  async #sleep(milliseconds: number | undefined): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (milliseconds !== undefined) {
        timer = setTimeout(resolve, milliseconds);
      }
    });
    clearTimeout(timer);
  }

  get #isVisible(): boolean {
    return this.isShown && this.#fits;
  }

  /** A terminal that does not know its size reports 0. */
  get #size(): { columns: number; rows: number } {
    return { columns: this.#display.columns || MIN_WIDTH, rows: this.#display.rows || MIN_HEIGHT };
  }

  get #fits(): boolean {
    return this.#size.columns >= MIN_WIDTH && this.#size.rows >= MIN_HEIGHT;
  }

  #paint(): void {
    if (!this.isShown) {
      return;
    }
    const { columns, rows } = this.#size;
    const canvas = new Canvas({ width: columns, height: rows });
    if (this.#fits) {
      this.#draw(canvas);
      this.#warning.draw(canvas);
      this.#keyNote.draw(canvas);
    } else {
      const need = `Barrow needs ${MIN_WIDTH} by ${MIN_HEIGHT}, and this window is ${columns} by ${rows}.`;
      wrap(`${need} Enlarge it, or press Ctrl-C and use --plain.`, columns).forEach((line, y) => {
        canvas.write(0, y, line);
      });
    }
    const codes = this.#encoder.encode(canvas, Math.floor((columns - canvas.width) / 2));
    if (codes !== "") {
      this.#display.write(codes);
    }
  }
}
