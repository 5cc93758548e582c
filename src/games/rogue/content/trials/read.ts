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
  LONGEST_LIST,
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

const DIALECT = { ...CONTENT_DIALECT, howToRemove: "delete the line", textKeys: "name|hint" };

export const TRIAL_LIMITS = {
  name: 80,
  hint: 300,
  items: LONGEST_LIST,
  runes: 9,
  depth: { low: 1, high: 100 },
  turns: { low: 1, high: 10_000 },
  hp: { low: 1, high: 100 * MOST },
  maxHp: { low: 1, high: 100 * MOST },
  attack: { low: 0, high: MOST },
  defense: { low: 0, high: MOST },
} as const;

function within({ low, high }: { low: number; high: number }): v.GenericSchema<unknown, number> {
  return whole(low, high, "");
}

const runes = v.pipe(
  ids(0),
  v.transform((written) => [...new Set(written)]),
  v.maxLength(TRIAL_LIMITS.runes, `must be a list of up to ${TRIAL_LIMITS.runes} runes`),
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
  name: v.optional(words(1, TRIAL_LIMITS.name), "Untitled"),
  hint: v.optional(words(0, TRIAL_LIMITS.hint), ""),
  goal: choice(GOALS),
  depth: v.optional(within(TRIAL_LIMITS.depth), 1),
  turns: v.optional(within(TRIAL_LIMITS.turns)),
  par: v.optional(within(TRIAL_LIMITS.turns)),
  style: v.optional(text(1, 40)),
  hero: v.optional(
    v.pipe(
      v.custom<unknown>(isObject, "must be a mapping, like { hp: 12, items: [mead] }"),
      group({
        hp: v.optional(within(TRIAL_LIMITS.hp)),
        maxHp: v.optional(within(TRIAL_LIMITS.maxHp)),
        attack: v.optional(within(TRIAL_LIMITS.attack)),
        defense: v.optional(within(TRIAL_LIMITS.defense)),
        items: v.optional(ids(0), []),
        runes: v.optional(runes, []),
      }),
    ),
    {},
  ),
  runestone: v.optional(runes, []),
  legend: v.optional(legendWithout(`${TRIAL_MARKS}>`), {}),
  map: drawnMap(""),
  content: v.optional(v.custom(isObject, "must be a mapping, as in a content file")),
});

/** What a file says, whether or not it can be played. */
export interface TrialParts {
  readonly trial: Trial;
  /** Its own content as it is written, and the tables with that laid over them, unless it has a mistake. */
  readonly own: unknown;
  readonly tables: Tables | undefined;
}

export interface TrialReading {
  /** Nothing, if one of its keys cannot be read. */
  readonly parts: TrialParts | undefined;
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
  const parts = written && partsIn(source, written, format, below, problems);
  const list = problems.toList();
  const tables = list.some(isError) ? undefined : parts?.tables;
  return {
    parts,
    content: tables && parts && (freeze(withTrial(tables, parts.trial)) as Tables),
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

function partsIn(
  source: string,
  written: Written,
  format: ContentFormat<Tables>,
  below: Tables,
  problems: ProblemList,
): TrialParts | undefined {
  const read = checkWritten(schema, written, problems);
  if (!read) {
    return undefined;
  }
  const { content: own, ...trial } = read;
  const placesOf: Written["placesOf"] = (path) => written.placesOf(["content", ...path]);
  const content = own
    ? withOwnContent(format, stilled(below), { value: own, placesOf }, problems)
    : stilled(below);
  const tables = problems.isEmpty ? content : undefined;
  for (const fault of content ? faultsInTrial(content, trial) : []) {
    const place = placeOfFault(source, written, trial, fault);
    problems[fault.isWarning ? "warn" : "error"](fault.code, fault.message, place);
  }
  return { trial, own, tables };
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
