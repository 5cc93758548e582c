// Lays what a user wrote over the built-in content, and checks the result.
import * as v from "valibot";
import { adviceOn, shown } from "../engine/options.js";
import type { Place, ProblemList } from "../engine/problems.js";
import { isObject } from "../engine/shape.js";
import { listed, nearest, printable, quote } from "../engine/text.js";
import type { ContentFormat, Path } from "./fields.js";
import type { Written } from "./parse.js";

interface Job {
  readonly builtIn: unknown;
  readonly written: Written;
  readonly problems: ProblemList;
}

/** Gives nothing if there are problems. */
export function overlay<Content>(
  format: ContentFormat<Content>,
  written: Written,
  problems: ProblemList,
): Content | undefined {
  const job = { builtIn: format.builtIn, written, problems };
  const result = v.safeParse(format.schema, merge(job, format.builtIn, written.value, []));
  if (!result.success) {
    reportIssues(job, result.issues);
  } else if (problems.isEmpty) {
    for (const { paths, message } of format.conflicts(result.output)) {
      problems.error("conflict", message, blame(job, paths));
    }
  }
  return result.success && problems.isEmpty ? result.output : undefined;
}

/** For a file that is laid over nothing. Gives nothing if there are problems. */
export function checkWritten<Value>(
  schema: v.GenericSchema<unknown, Value>,
  written: Written,
  problems: ProblemList,
): Value | undefined {
  const result = v.safeParse(schema, written.value);
  if (result.success) {
    return result.output;
  }
  reportIssues({ builtIn: undefined, written, problems }, result.issues);
  return undefined;
}

/** Mappings merge by key, null removes an entry, and anything else replaces what was there. */
function merge(job: Job, below: unknown, above: unknown, path: Path): unknown {
  if (!isObject(above)) {
    return above;
  }
  const merged = new Map(isObject(below) ? Object.entries(below) : []);
  for (const [key, value] of Object.entries(above)) {
    if (value !== null) {
      merged.set(key, merge(job, merged.get(key), value, [...path, key]));
    } else if (!merged.delete(key) && isObject(below)) {
      const advice = adviceOn(key, Object.keys(below));
      const message = `${nameOf(path)} has no ${quote(key)} to remove. ${advice}`;
      job.problems.error("unknown-key", message, blame(job, [[...path, key]]));
    }
  }
  return Object.fromEntries(merged);
}

function reportIssues(job: Job, issues: readonly v.BaseIssue<unknown>[]): void {
  const { problems, written } = job;
  const missing = new Map<string, { row: Path; keys: string[] }>();
  for (const issue of issues) {
    const path = (issue.path ?? []).map((step) => step.key as Path[number]);
    const parent = path.slice(0, -1);
    const key = String(path.at(-1));
    const places = written.placesOf(path);
    if (issue.path?.at(-1)?.origin !== "key") {
      const message = `${nameOf(path)} ${issue.message}, not ${describeValue(issue)}${guessAt(issue)}`;
      problems.error("bad-value", message, places?.value ?? blame(job, [path]));
    } else if (issue.input !== undefined) {
      const home = homeOf(job, path);
      const advice = home ? `Did you mean ${home}?` : issue.message;
      const message = `${nameOf(parent)} cannot have the key ${quote(key)}. ${advice}`;
      problems.error("unknown-key", message, blame(job, [path]));
    } else if (places) {
      problems.error("missing-key", `${nameOf(path)} cannot be removed`, places.key);
    } else {
      const lack = missing.get(nameOf(parent)) ?? { row: parent, keys: [] };
      lack.keys.push(key);
      missing.set(nameOf(parent), lack);
    }
  }
  for (const { row, keys } of missing.values()) {
    problems.error("missing-key", () => describeNewRow(job, row, keys), blame(job, [row]));
  }
}

function describeValue({ input, message }: v.BaseIssue<unknown>): string {
  if (Array.isArray(input)) {
    return `a list of ${input.length}`;
  }
  return (isObject(input) ? "a mapping" : shown(input)) + adviceOnForm(input, message);
}

function adviceOnForm(input: unknown, rule: string): string {
  if (typeof input !== "string") {
    const wantsText = /must be (text|one letter)/.test(rule);
    return wantsText ? ". If it is meant as text, put it between quotes." : "";
  }
  const looksLikeNumber = rule.startsWith("must be a whole number") && /^\d[\d,_ ]*%?$/.test(input);
  return looksLikeNumber ? ". Write its digits alone, without quotes or signs." : "";
}

function guessAt({ type, expected, input }: v.BaseIssue<unknown>): string {
  // Valibot gives the choices only as text, such as ("slow" | "fast").
  const choices = type === "picklist" ? (expected?.match(/[\w-]+/g) ?? []) : [];
  const guess = typeof input === "string" ? nearest(input, choices) : undefined;
  return guess ? `. Did you mean "${guess}"?` : "";
}

/** A row that lacks keys is often an old one, misspelled or called by its name. */
function describeNewRow(job: Job, row: Path, keys: readonly string[]): string {
  const table = builtInAt(job, row.slice(0, -1));
  const rows = Object.entries(isObject(table) ? table : {});
  const id = String(row.at(-1));
  const named = rows.find(([, old]) => isObject(old) && old.name === id.replaceAll("-", " "));
  const guess =
    homeOf(job, row) ??
    named?.[0] ??
    nearest(
      id,
      rows.map(([oldId]) => oldId),
    );
  const doubt = guess ? ` Or did you mean "${guess}"?` : "";
  return `${nameOf(row)} is new, so it needs ${listed(keys)}.${doubt}`;
}

function builtInAt({ builtIn }: Job, path: Path): unknown {
  return path.reduce((outer, key) => {
    return isObject(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined;
  }, builtIn);
}

/** Where a real key belongs, if it was written one level too high or too deep. */
function homeOf(job: Job, path: Path): string | undefined {
  const tops = Object.keys(isObject(job.builtIn) ? job.builtIn : {});
  const homes = [path.slice(1), ...tops.map((top) => [top, ...path])].filter((home) => {
    return home.length > 0 && builtInAt(job, home) !== undefined;
  });
  return homes.length === 1 ? nameOf(homes[0] ?? []) : undefined;
}

/** The first of the paths that the user wrote, or else the nearest key above one of them. */
function blame({ written }: Job, paths: readonly Path[]): Place | undefined {
  for (let left = paths; left.length > 0; ) {
    const places = left.map((path) => written.placesOf(path)).find(Boolean);
    if (places) {
      return places.key;
    }
    left = left.filter((path) => path.length > 1).map((path) => path.slice(0, -1));
  }
  return written.placesOf([])?.key;
}

function nameOf(path: Path): string {
  const steps = path.map((key) => (typeof key === "number" ? key + 1 : key.slice(0, 40)));
  return path.length === 0 ? "the file" : printable(steps.join("."));
}
