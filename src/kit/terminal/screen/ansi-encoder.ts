import { memoByText } from "../../../engine/memo.js";
import { BLANK, type Canvas, type Cell } from "./canvas.js";
import { type Capabilities, paletteOf, shapeOf } from "./capabilities.js";
import { ownColorCode } from "./own-color.js";
import { styleCode } from "./palette.js";

export const SHOW_CURSOR = "\x1b[?25h";
const HIDE_CURSOR = "\x1b[?25l";
const CLEAR = "\x1b[0m\x1b[2J";

/** Turns each canvas into the codes that change the last one into it. */
export class AnsiEncoder {
  readonly #capabilities: Capabilities;
  #shown: Canvas | undefined;
  /** The last cell written, whose style the terminal still has. */
  #pen = BLANK;
  readonly #colorCode = memoByText((color) => ownColorCode(color, this.#capabilities));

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
      this.#pen = BLANK;
    }

    let cursorIndex = -1;
    canvas.cells.forEach((cell, index) => {
      const old = before?.cells[index] ?? BLANK;
      if (cell.text === "" || (cell.text === old.text && hasSameStyle(cell, old))) {
        return;
      }
      const x = index % canvas.width;
      if (index !== cursorIndex || x === 0) {
        codes += moveTo(x, Math.floor(index / canvas.width));
      }
      if (!hasSameStyle(cell, this.#pen)) {
        codes += styleCode(cell.tone, paletteOf(this.#capabilities));
        codes += cell.color ? this.#colorCode(cell.color) : "";
        this.#pen = cell;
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

function hasSameStyle(a: Cell, b: Cell): boolean {
  return a.tone === b.tone && a.color === b.color;
}
