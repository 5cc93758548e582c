// A map file as a draft, with an account of all that differs from the file.
import { type Problem, ProblemList, refusedFile } from "../../../../engine/errors.js";
import type { Size } from "../../../../engine/grid.js";
import { quote, unwrapped, withCommas } from "../../../../engine/text.js";
import { sizeOf } from "../../../../kit/web/editor/sheet.js";
import { linesOf, type MapLine, readHeaderLine } from "../../content/map/lines.js";
import type { DoomMap } from "../../content/map/map.js";
import { readDrawing } from "../../content/map/read.js";
import { OLD_ITEMS, type ParsedGrid } from "../../content/map/tiles.js";
import { badMap } from "../../options.js";
import { type Draft, draftOfMap, LONGEST_SIDE } from "./draft.js";

export interface ImportedMap {
  readonly file: string;
  readonly draft: Draft;
  /** The reader's problems, each with its place in the file, by what the editor did about them. */
  readonly outcomes: ReadonlyMap<string, readonly Problem[]>;
}

const NOTES = { lines: 100, characters: 1000 };

const MADE_FLOOR = "Made floor";
const KEPT_AS_NOTES = "Kept as notes, above the grid";
const LEFT_OUT = "Left out";

/** Of any map that has a grid, playable or not. Throws a BarrowError. */
export function importText(text: string, file: string): ImportedMap {
  const { problems, drawing } = readDrawing(text, file);
  if (!drawing) {
    throw badMap(file, problems);
  }
  checkSize(drawing.terrain, file);
  const { typedRows, notes, leftOut } = sortLines(text, drawing, problems);
  const rows = drawing.terrain.rows.map((row, y) => {
    const typed = typedRows[y] ?? [];
    return [...row]
      .map((tile, x) => (OLD_ITEMS.includes(typed[x] ?? tile) ? typed[x] : tile))
      .join("");
  });
  // A file's own name may have a line break.
  const name = drawing.name.replace(/[\r\n]/g, " ");
  const draft = { ...draftOfMap({ ...drawing, name, rows }), notes: [...notes.values()] };

  const start = drawing.playerStart && drawing.positionOf(drawing.playerStart);
  const outcomeOf = (problem: Problem): string | undefined => {
    const { code, line = 0, column } = problem;
    if (notes.has(line)) {
      return KEPT_AS_NOTES;
    }
    if (code === "old-item") {
      return "Kept, and marked on the map";
    }
    const isAboutKeptStart =
      code === "bad-start" && line === start?.line && column === start.column;
    const isListed = leftOut.some((other) => other.line === line);
    return isAboutKeptStart || isListed ? undefined : usualOutcome(problem, draft);
  };
  const outcomes = grouped(problems, outcomeOf);
  if (leftOut.length > 0) {
    outcomes.set(LEFT_OUT, [...(outcomes.get(LEFT_OUT) ?? []), ...leftOut]);
  }
  return { file, draft, outcomes };
}

/** Of a game's map, which has only the warnings of its file, and not its text. Throws a BarrowError. */
export function importMap(map: DoomMap): ImportedMap {
  checkSize(map, map.name);
  const draft = draftOfMap(map);
  const outcomes = grouped(map.warnings, (problem) => usualOutcome(problem, draft));
  return { file: map.name, draft, outcomes };
}

function checkSize({ width, height }: Size, file: string): void {
  if (Math.max(width, height) > LONGEST_SIDE) {
    const limit = `the editor takes ${LONGEST_SIDE} tiles a side`;
    const message = `this map is ${width} by ${height}, and ${limit}. It can still be played.`;
    throw refusedFile("bad-map", file, message);
  }
}

/** Nothing for a problem that the draft has as the file had it. */
function usualOutcome({ code }: Problem, draft: Draft): string | undefined {
  const winOutcome = `The gold to win is set to ${draft.win}`;
  const outcomes: Readonly<Record<string, string>> = {
    "no-name": "Given a name",
    "no-win": winOutcome,
    "bad-win": winOutcome,
    "skipped-line": LEFT_OUT,
    "uneven-row": `All rows are filled out with wall, to ${sizeOf(draft).width} tiles`,
    "space-in-row": "Made wall",
    "lower-case-tile": "Made capitals",
    "old-item": MADE_FLOOR,
    "unknown-tile": MADE_FLOOR,
    "bad-start": MADE_FLOOR,
  };
  return outcomes[code];
}

function grouped(
  problems: readonly Problem[],
  outcomeOf: (problem: Problem) => string | undefined,
): Map<string, Problem[]> {
  const groups = new Map<string, Problem[]>();
  for (const problem of problems) {
    const outcome = outcomeOf(problem);
    if (outcome) {
      groups.set(outcome, [...(groups.get(outcome) ?? []), problem]);
    }
  }
  return groups;
}

/** The rows' characters as they were typed, and the lines of text: those that are kept by their numbers. */
function sortLines(
  text: string,
  { terrain, positionOf }: ParsedGrid,
  problems: readonly Problem[],
): { typedRows: string[][]; notes: Map<number, string>; leftOut: Problem[] } {
  const rowLines = new Set(terrain.rows.map((_, y) => positionOf({ x: 0, y }).line));
  const skipped = new Set(
    problems.filter(({ code }) => code === "skipped-line").map(({ line }) => line),
  );
  const indent = (positionOf({ x: 0, y: 0 }).column ?? 1) - 1;
  const typedRows: string[][] = [];
  const notes = new Map<number, string>();
  const leftOut = new ProblemList();
  const isNote = (line: MapLine): boolean =>
    skipped.has(line.number) || (typedRows.length > 0 && !readHeaderLine(line, true));

  for (const line of linesOf(unwrapped(text))) {
    if (rowLines.has(line.number)) {
      typedRows.push([...line.raw.slice(indent)]);
    } else if (isNote(line) && notes.size < NOTES.lines && line.text.length <= NOTES.characters) {
      notes.set(line.number, line.text);
    } else if (isNote(line)) {
      const limit = `${NOTES.lines} lines of up to ${withCommas(NOTES.characters)} characters`;
      const message = `${quote(line.text)} is over the limit for notes: ${limit}`;
      leftOut.warn("skipped-line", message, { line: line.number, column: line.indent + 1 });
    }
  }
  return { typedRows, notes, leftOut: leftOut.toList() };
}
