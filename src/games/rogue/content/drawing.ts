// The notation of a drawn room: terrain as on the map, and letters that a legend explains.
import { linesOf } from "../../../engine/text.js";

/** Rows of equal length, with a character for each tile. */
export type Drawing = readonly (readonly string[])[];

export const TERRAIN_MARKS = '#.+"~:^_=';
/** The map shows stairs, a runestone, a snare and the player so. */
export const LEVEL_MARKS = "<>&;@";
export const PRIZE_MARK = "*";
export const KING_MARK = "K";

/** Without the blank lines around it, the indentation that its rows share, or spaces at their ends. */
export function tidyMap(text: string): string {
  const lines = linesOf(text).map((line) => line.trimEnd());
  const rows = lines.slice(lines.findIndex((line) => line !== ""));
  const indent = rows.reduce(
    (least, row) => (row === "" ? least : Math.min(least, row.search(/[^ ]/))),
    Number.POSITIVE_INFINITY,
  );
  return rows.map((row) => `${row.slice(indent)}\n`).join("");
}

/** A space is rock, as is all past the end of a short row. */
export function readDrawing(text: string): Drawing {
  const rows = linesOf(tidyMap(text)).map((line) => [...line.replaceAll(" ", "#")]);
  const width = Math.max(0, ...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? "#"));
}

/** Its four turns, and the mirror image of each. */
export function orientationsOf(drawing: Drawing): Drawing[] {
  const [firstRow = []] = drawing;
  const transposed = firstRow.map((_, x) => drawing.map((row) => row[x] ?? "#"));
  return [drawing, transposed]
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, rows.map((row) => row.toReversed())]);
}
