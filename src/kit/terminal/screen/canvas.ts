import type { Size } from "../../../engine/grid.js";
import { printable } from "../../../engine/text.js";
import type { Span, Tone } from "../../play/tones.js";
import { fillsCell } from "./palette.js";
import { glyphsOf, widthOf } from "./text.js";

export type Line = readonly Span[];

export interface Cell {
  /** Empty in the right half of a wide character. */
  readonly text: string;
  readonly tone: Tone;
  readonly color?: string | undefined;
}

/** Screens are this wide, centered in a wider window, and use spare rows up to this height. */
export const USUAL_SIZE: Size = { width: 80, height: 36 };

export const BLANK: Cell = { text: " ", tone: "plain" };

export function lineWidth(line: Line): number {
  return line.reduce((sum, [text]) => sum + widthOf(printable(text)), 0);
}

/** A picture of the screen. Whatever falls outside it is left out. */
export class Canvas {
  /** Where the terminal's cursor shows; it is hidden otherwise. */
  cursor: { x: number; y: number } | undefined;
  readonly #window: Size;
  #size: Size = { width: 0, height: 0 };
  #cells: Cell[] = [];

  constructor(window: Size) {
    this.#window = window;
    this.spread(USUAL_SIZE);
  }

  get width(): number {
    return this.#size.width;
  }

  get height(): number {
    return this.#size.height;
  }

  get cells(): readonly Cell[] {
    return this.#cells;
  }

  /** Starts a blank picture of this size, or as much of it as the window has. */
  spread({ width, height }: Size): void {
    const window = this.#window;
    this.#size = { width: Math.min(width, window.width), height: Math.min(height, window.height) };
    this.#cells = new Array<Cell>(this.width * this.height).fill(BLANK);
  }

  /** Gives the column after the text. */
  write(x: number, y: number, text: string, tone: Tone = "plain", color?: string): number {
    let column = x;
    for (const glyph of glyphsOf(printable(text.slice(0, this.width * 16)))) {
      const fits = y >= 0 && y < this.height && column >= 0 && column + glyph.width <= this.width;
      if (fits && glyph.width > 0) {
        this.#put(y * this.width + column, glyph.width, { text: glyph.text, tone, color });
      }
      column += glyph.width;
    }
    return column;
  }

  writeLine(x: number, y: number, line: Line): number {
    return line.reduce((column, span) => this.write(column, y, ...span), x);
  }

  writeCentered(y: number, line: Line): void {
    this.writeLine(Math.max(0, Math.floor((this.width - lineWidth(line)) / 2)), y, line);
  }

  writeRight(y: number, line: Line): void {
    this.writeLine(this.width - 1 - lineWidth(line), y, line);
  }

  #put(index: number, width: number, cell: Cell): void {
    // Half of a wide character cannot stand alone.
    if (this.#cells[index]?.text === "") {
      this.#cells[index - 1] = BLANK;
    }
    if (this.#cells[index + width]?.text === "") {
      this.#cells[index + width] = BLANK;
    }
    // A plain and a faint space look alike; made the same, they are never drawn again.
    const isBlank = cell.text === " " && !fillsCell(cell.tone);
    this.#cells[index] = isBlank ? BLANK : cell;
    this.#cells.fill({ text: "", tone: cell.tone }, index + 1, index + width);
  }
}
