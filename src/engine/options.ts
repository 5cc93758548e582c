// Checks of what callers pass to `start`. Callers may be untyped, so nothing is taken on trust.

import { isObject } from "./codec.js";
import { MAX_LINE_BYTES } from "./command-line.js";
import { BarrowError } from "./errors.js";
import { listed, nearest, quote, withCommas } from "./text.js";

type Input = Readonly<Record<string, unknown>>;

export const MAX_CONTENT_BYTES = 1024 * 1024;

export const OVER_CONTENT_LIMIT = "the file is over the limit of 1 MB for content";

const MAX_CONTENT_FILES = 10;

/** As long as a line of input may be, so every seed that "reset" takes is within it. */
const MAX_SEED_LENGTH = MAX_LINE_BYTES;

export interface ContentFile {
  readonly content: string;
  readonly contentFile?: string | undefined;
}

/** The options of a game that has content files. */
export interface ContentInput {
  /** The text of a YAML or JSON file, to lay over the built-in content. */
  content?: string | undefined;
  /** The name of the file that `content` came from, for messages. */
  contentFile?: string | undefined;
  /** Further files, to lay over `content` in order. */
  moreContent?: readonly ContentFile[] | undefined;
}

const FILE_OPTIONS = ["content", "contentFile"];

export const CONTENT_OPTIONS = [...FILE_OPTIONS, "moreContent"];

export function contentFilesIn({
  content,
  contentFile,
  moreContent = [],
}: ContentInput): ContentFile[] {
  const first = content === undefined ? [] : [{ content, ...(contentFile && { contentFile }) }];
  return [...first, ...moreContent];
}

/** The reverse of `contentFilesIn`. */
export function contentInputOf([first, ...moreContent]: readonly ContentFile[]): ContentInput {
  return { ...first, ...(moreContent.length > 0 && { moreContent }) };
}

export function badOption(message: string): BarrowError {
  return new BarrowError("bad-option", message);
}

export function shown(value: unknown): string {
  if (typeof value === "string") {
    return quote(value);
  }
  if (Array.isArray(value)) {
    return "a list";
  }
  const isPlain = value === null || ["number", "boolean", "undefined"].includes(typeof value);
  return isPlain ? String(value) : `a value of type ${typeof value}`;
}

/** Refuses a name that is not among `known`, and suggests the nearest. */
export function oneOf<Name extends string>(
  what: string,
  name: unknown,
  known: readonly Name[],
): Name {
  const found = known.find((candidate) => candidate === name);
  if (found !== undefined) {
    return found;
  }
  throw badOption(`unknown ${what} ${shown(name)}. ${adviceOn(name, known)}`);
}

export function adviceOn(wrongName: unknown, known: readonly string[]): string {
  const guess = typeof wrongName === "string" ? nearest(wrongName, known) : undefined;
  return guess ? `Did you mean "${guess}"?` : `Use ${listed(known.map(quote), "or")}.`;
}

export function readInput(input: unknown, names: readonly string[]): Input {
  if (!isObject(input)) {
    throw badOption(`the options must be an object, not ${shown(input)}.`);
  }
  for (const name of Object.keys(input)) {
    oneOf("option", name, names);
  }
  return input;
}

/** For a seed that a user gives. A stored game's may be of any length. */
export function readSeed(seed: unknown): string | undefined {
  if (seed === undefined) {
    return undefined;
  }
  if (typeof seed === "string" && seed.length > MAX_SEED_LENGTH) {
    throw badOption(`the seed is over the limit of ${withCommas(MAX_SEED_LENGTH)} characters.`);
  }
  if ((typeof seed === "string" && seed !== "") || Number.isFinite(seed)) {
    return String(seed);
  }
  throw badOption(`the seed must be a number or some text, not ${shown(seed)}.`);
}

export function readText(input: Input, name: string): string | undefined {
  const value = input[name];
  if (value === undefined || typeof value === "string") {
    return value;
  }
  throw badOption(`${name} must be text, not ${shown(value)}.`);
}

export function readFlag(input: Input, name: string): boolean {
  const { [name]: value = false } = input;
  if (typeof value === "boolean") {
    return value;
  }
  throw badOption(`${name} must be true or false, not ${shown(value)}.`);
}

export function readContentInput(input: Input): ContentInput {
  const { moreContent = [] } = input;
  if (!Array.isArray(moreContent) || !moreContent.every(isObject)) {
    throw badOption("moreContent must be a list of objects like { content, contentFile }.");
  }
  if (moreContent.length + (input.content === undefined ? 0 : 1) > MAX_CONTENT_FILES) {
    throw badOption(`that is over the limit of ${MAX_CONTENT_FILES} content files.`);
  }
  const files = [input, ...moreContent.map((file) => readInput(file, FILE_OPTIONS))];
  return contentInputOf(files.flatMap(readContentFile));
}

function readContentFile(input: Input): ContentFile[] {
  const content = readText(input, "content");
  const contentFile = readText(input, "contentFile");
  if (content === undefined && contentFile !== undefined) {
    throw badOption("contentFile only names the text given as content; it does not open a file.");
  }
  return contentFilesIn({ content, contentFile });
}

export function readWholeNumber(
  input: Input,
  name: string,
  range: { low: number; high: number },
): number | undefined {
  const value = input[name];
  if (value === undefined) {
    return undefined;
  }
  const isWhole = typeof value === "number" && Number.isInteger(value);
  if (isWhole && value >= range.low && value <= range.high) {
    return value;
  }
  const limits = `from ${withCommas(range.low)} to ${withCommas(range.high)}`;
  throw badOption(`${name} must be a whole number ${limits}, not ${shown(value)}.`);
}
