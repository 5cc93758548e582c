// Tells the player of a key that did nothing, on whatever screen is up.
import { ARROWS, type Key, noteOnUnused } from "../../play/keys.js";
import type { Canvas } from "./canvas.js";

/** It lies over the screen's own text, so it does not stay. */
const READING_MILLISECONDS = 2500;

/** These come to the end of a list or a line, or have nothing to close, and that needs no word. */
const QUIET_KEYS: readonly Key[] = [...ARROWS.keys(), "pageup", "pagedown", "backspace", "escape"];

/** A key did nothing if the picture after it is the one before it. So no screen has to list its keys. */
export class KeyNote {
  readonly #repaint: () => void;
  #picture: Canvas["cells"] = [];
  #pending: Key | undefined;
  #text = "";
  #timer: NodeJS.Timeout | undefined;

  constructor(repaint: () => void) {
    this.#repaint = repaint;
  }

  /** A screen has been given this key. With none, the next picture says nothing of the last. */
  expectAnswerTo(key: Key | undefined): void {
    this.#pending = key === undefined || QUIET_KEYS.includes(key) ? undefined : key;
    this.#text = key === undefined ? this.#text : "";
  }

  /** Over the screen's finished picture. */
  draw(canvas: Canvas): void {
    if (this.#pending !== undefined && this.#isSameAs(canvas)) {
      this.#show(noteOnUnused(this.#pending));
    }
    this.#pending = undefined;
    this.#picture = [...canvas.cells];
    canvas.writeRight(1, [[this.#text && ` ${this.#text} `, "selected"]]);
  }

  #isSameAs({ cells }: Canvas): boolean {
    return cells.every(({ text, tone }, index) => {
      const old = this.#picture[index];
      return text === old?.text && tone === old.tone;
    });
  }

  #show(text: string): void {
    this.#text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#text = "";
      this.#repaint();
    }, READING_MILLISECONDS).unref();
  }
}
