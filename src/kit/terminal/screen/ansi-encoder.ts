import type { Tone } from "../../play/tones.js";
import { BLANK, type Canvas } from "./canvas.js";
import { type Capabilities, paletteOf, shapeOf } from "./capabilities.js";
import { styleCode } from "./palette.js";

export const SHOW_CURSOR = "\x1b[?25h";
const HIDE_CURSOR = "\x1b[?25l";
const CLEAR = "\x1b[0m\x1b[2J";

/** Turns each canvas into the codes that change the last one into it. */
export class AnsiEncoder {
  readonly #capabilities: Capabilities;
  #shown: Canvas | undefined;
  #tone: Tone = "plain";

  constructor(capabilities: Capabilities) {
    this.#capabilities = capabilities;
  }

  /** For when the terminal no longer shows what was last encoded. */
  forget(): void {
    this.#shown = undefined;
  }

  /** `margin` is the number of columns to leave on the left. */
  encode(canvas: Canvas, margin: number): string {
    const isSameSize = this.#shown?.width === canvas.width && this.#shown.height === canvas.height;
    const before = isSameSize ? this.#shown : undefined;
    const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + margin + 1}H`;
    let codes = "";
    if (!before) {
      codes = HIDE_CURSOR + CLEAR;
      this.#tone = "plain";
    }

    let cursorIndex = -1;
    canvas.cells.forEach((cell, index) => {
      const old = before?.cells[index] ?? BLANK;
      if (cell.text === "" || (cell.text === old.text && cell.tone === old.tone)) {
        return;
      }
      const x = index % canvas.width;
      if (index !== cursorIndex || x === 0) {
        codes += moveTo(x, Math.floor(index / canvas.width));
      }
      if (cell.tone !== this.#tone) {
        codes += styleCode(cell.tone, paletteOf(this.#capabilities));
        this.#tone = cell.tone;
      }
      codes += shapeOf(cell.text, canvas.cells[index + 1]?.text === "" ? 2 : 1, this.#capabilities);
      cursorIndex = index + 1;
    });

    const { cursor } = canvas;
    if (cursor) {
      codes += moveTo(cursor.x, cursor.y);
    }
    if (Boolean(cursor) !== Boolean(before?.cursor)) {
      codes += cursor ? SHOW_CURSOR : HIDE_CURSOR;
    }
    this.#shown = canvas;
    return codes;
  }
}
