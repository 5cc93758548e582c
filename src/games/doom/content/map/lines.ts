// Sorts the lines of a map file into header lines and rows.
import type { FilePosition } from "../../../../engine/errors.js";

export interface MapLine {
  readonly number: number;
  /** How many spaces and tabs stand before `text`. */
  readonly indent: number;
  /** Never empty, and with no white space at either end. */
  readonly text: string;
  /** `text` with its indent. */
  readonly raw: string;
}

export interface HeaderLine {
  /** `number` and `title` are bare lines, whose meaning depends on the other lines. */
  readonly kind: "name" | "win" | "number" | "title";
  readonly value: string;
  readonly position: FilePosition;
}

const NAME_LINE = /^name(?=$|[\s:=])\s*[:=]?/i;
/** HELLO answers "Gold to win: 2", so people write that too. */
const WIN_LINE = /^(?:gold to (?=win[\s:=]*\d+$))?win(?=$|[\s:=]|[-+]?\d)\s*([:=]?)/i;
const BARE_NUMBER = /^[-+]?\d+(?:[.,]\d+)?$/;
const NOT_A_TILE = /[^#.GEPBgeAHLS ]/;

export function* linesOf(file: string): Generator<MapLine> {
  const pieces = /(\r\n?|\n)|[^\r\n]+/g;
  let number = 1;
  for (let piece = pieces.exec(file); piece; piece = pieces.exec(file)) {
    if (piece[1]) {
      number++;
      continue;
    }
    const raw = piece[0].trimEnd();
    const text = raw.trimStart();
    if (text !== "") {
      yield { number, indent: raw.length - text.length, text, raw };
    }
  }
}

/** Reads a line that is not a row. Once the grid has begun, only `name` and `win` lines are not. */
export function readHeaderLine(line: MapLine, gridHasBegun: boolean): HeaderLine | undefined {
  const { text } = line;
  const header = (kind: HeaderLine["kind"], value: string): HeaderLine => {
    const column = line.indent + text.length - value.length + 1;
    return { kind, value, position: { line: line.number, column } };
  };

  const name = NAME_LINE.exec(text);
  if (name) {
    return header("name", text.slice(name[0].length).trimStart());
  }
  const win = WIN_LINE.exec(text);
  if (win) {
    const value = text.slice(win[0].length).trimStart();
    const isTitle = !win[1] && /\s/.test(value) && !/^[-+]?\s*\.?\d/.test(value);
    if (!isTitle) {
      return header("win", value);
    }
  }
  if (gridHasBegun || beginsGrid(text)) {
    return undefined;
  }
  return header(BARE_NUMBER.test(text) ? "number" : "title", text);
}

/** If a row reads as words, the index in its text of the first character that is no tile. */
export function proseAt({ text }: MapLine): number | undefined {
  const index = text.search(NOT_A_TILE);
  const isProse =
    index >= 0 && !text.startsWith("#") && /\p{L}{2}/u.test(text) && !beginsGrid(text);
  return isProse ? index : undefined;
}

function beginsGrid(text: string): boolean {
  let wallsAndFloors = 0;
  for (const character of text) {
    if (character === "#" || character === ".") {
      wallsAndFloors++;
    }
  }
  return wallsAndFloors > 0 && (wallsAndFloors * 2 >= text.length || !NOT_A_TILE.test(text));
}
