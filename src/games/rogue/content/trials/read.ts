// Reading a trial's file. Like a content file, it needs the YAML reader, which is slow to load.
import * as v from "valibot";
import { isObject } from "../../../../engine/codec.js";
import {
  badFile,
  type FilePosition,
  isError,
  type Problem,
  ProblemList,
} from "../../../../engine/errors.js";
import { freeze } from "../../../../engine/freeze.js";
import { isOverBytes, linesOf, unwrapped } from "../../../../engine/text.js";
import { CONTENT_DIALECT } from "../../../../kit/content/errors.js";
import {
  type ContentFormat,
  choice,
  group,
  type KeyPath,
  text,
  whole,
} from "../../../../kit/content/fields.js";
import { blameAmong, checkWritten, overlay } from "../../../../kit/content/overlay.js";
import { parseContent, type Written } from "../../../../kit/content/parse.js";
import { OPTIONS } from "../../options.js";
import type { Rogue } from "../../types.js";
import { drawnMap, ids, legendWithout } from "../drawing-format.js";
import { MOST } from "../limits.js";
import { stilled, withTrial } from "./content.js";
import { type Fault, faultsInTrial } from "./faults.js";
import { type Cell, GOALS, TRIAL_MARKS, type Trial } from "./trial.js";

type Tables = Rogue["content"];

const DIALECT = { ...CONTENT_DIALECT, howToRemove: "delete the line" };
const MOST_RUNES = 9;
const MOST_TURNS = 10_000;

const runes = v.pipe(
  ids(0),
  v.transform((written) => [...new Set(written)]),
  v.maxLength(MOST_RUNES, `must be a list of up to ${MOST_RUNES} runes`),
);

/** A name such as 1066 is text too. */
function words(shortest: 0 | 1, longest: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.unknown(),
    v.transform((written) => (typeof written === "number" ? String(written) : written)),
    text(shortest, longest),
  );
}

const schema = group({
  name: v.optional(words(1, 80), "Untitled"),
  hint: v.optional(words(0, 300), ""),
  goal: choice(GOALS),
  depth: v.optional(whole(1, 100, ""), 1),
  turns: v.optional(whole(1, MOST_TURNS, "")),
  par: v.optional(whole(1, MOST_TURNS, "")),
  style: v.optional(text(1, 40)),
  hero: v.optional(
    group({
      hp: v.optional(whole(1, 100 * MOST, "")),
      maxHp: v.optional(whole(1, 100 * MOST, "")),
      attack: v.optional(whole(0, MOST, "")),
      defense: v.optional(whole(0, MOST, "")),
      items: v.optional(ids(0), []),
      runes: v.optional(runes, []),
    }),
    {},
  ),
  runestone: v.optional(runes, []),
  legend: v.optional(legendWithout(`${TRIAL_MARKS}>`), {}),
  map: drawnMap(""),
  content: v.optional(v.custom(isObject, "must be a mapping, as in a content file")),
});

export interface TrialReading {
  /** With the trial in it. Nothing, if one of the problems is an error. */
  readonly content: Tables | undefined;
  readonly problems: readonly Problem[];
  placeOf(path: KeyPath): FilePosition | undefined;
}

/** `below` is the content that the trial's own is laid over. */
export function readTrial(
  source: string,
  format: ContentFormat<Tables>,
  below = format.builtIn as Tables,
): TrialReading {
  const problems = new ProblemList();
  const isTooLarge = isOverBytes(source, OPTIONS.trial.maxBytes);
  if (isTooLarge) {
    problems.error("too-large", OPTIONS.trial.overLimit);
  }
  const written = isTooLarge ? undefined : parseContent(source, problems, DIALECT);
  const content = written && contentIn(source, written, format, below, problems);
  const list = problems.toList();
  return {
    content: list.some(isError) ? undefined : content,
    problems: list,
    placeOf: (path) => written?.placesOf(path)?.value,
  };
}

/** Throws a BarrowError. */
export function loadTrial(
  source: string,
  file: string | undefined,
  format: ContentFormat<Tables>,
  below: Tables,
): Tables {
  const { content, problems } = readTrial(source, format, below);
  if (content) {
    return content;
  }
  const error = badFile("bad-trial", file ?? "trial", problems);
  if (file === undefined && /^[\w./\\-]+$/.test(source)) {
    error.message += "\ntrial takes a file's text, and trialName the id of a built-in trial.";
  }
  throw error;
}

function contentIn(
  source: string,
  written: Written,
  format: ContentFormat<Tables>,
  below: Tables,
  problems: ProblemList,
): Tables | undefined {
  const read = checkWritten(schema, written, problems);
  if (!read) {
    return undefined;
  }
  const { content: own, ...trial } = read;
  const placesOf: Written["placesOf"] = (path) => written.placesOf(["content", ...path]);
  const content = own
    ? withOwnContent(format, stilled(below), { value: own, placesOf }, problems)
    : stilled(below);
  for (const fault of content ? faultsInTrial(content, trial) : []) {
    const place = placeOfFault(source, written, trial, fault);
    problems[fault.isWarning ? "warn" : "error"](fault.code, fault.message, place);
  }
  return content && (freeze(withTrial(content, trial)) as Tables);
}

function withOwnContent(
  format: ContentFormat<Tables>,
  below: Tables,
  written: Written,
  problems: ProblemList,
): Tables | undefined {
  const laid = overlay(format, below, written, problems);
  const content = laid && (format.settle?.(laid) ?? laid);
  for (const { paths, message } of content ? format.conflicts(content) : []) {
    problems.error("conflict", message, blameAmong([{ written }], paths)?.place);
  }
  return content;
}

function placeOfFault(
  source: string,
  written: Written,
  trial: Trial,
  { at }: Fault,
): FilePosition | undefined {
  if ("mark" in at) {
    const start = written.placesOf(["map"])?.value;
    return (start && placeOfCell(source, start, trial.map, at)) ?? start;
  }
  // One id is read as a list of one.
  return (written.placesOf(at) ?? written.placesOf(at.slice(0, -1)))?.value;
}

/** Finds each row in turn from where the map starts, which serves a block, a list and one long string. */
function placeOfCell(
  source: string,
  { line = 1, column = 1 }: FilePosition,
  map: string,
  cell: Cell,
): FilePosition | undefined {
  const lines = linesOf(unwrapped(source).normalize("NFC").replace(/\r\n?/g, "\n"));
  const rest = lines.slice(line - 1).join("\n");
  const isBlock = /^[|>]/.test(rest.slice(column - 1));
  let offset = isBlock ? rest.indexOf("\n") : column - 1;
  for (const [y, row] of linesOf(map)
    .slice(0, cell.y + 1)
    .entries()) {
    const found = rest.indexOf(row.trimStart(), offset);
    if (found < 0) {
      return undefined;
    }
    const passed = y < cell.y ? row : [...row].slice(0, cell.x).join("");
    offset = found + passed.trimStart().length;
  }
  const before = rest.slice(0, offset).split("\n");
  return { line: line + before.length - 1, column: (before.at(-1)?.length ?? 0) + 1 };
}
