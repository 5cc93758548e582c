// Turns a content file's text into plain values, and remembers where each was written.
import { Composer, CST, type Document, LineCounter, Parser } from "yaml";
import type { FilePosition, ProblemList } from "../../engine/errors.js";
import { unwrapped } from "../../engine/text.js";
import { lexemesOf, withStraightJson } from "./curly-quotes.js";
import {
  CONTENT_DIALECT,
  checkComment,
  checkLimit,
  type Dialect,
  explainError,
  findBareSymbol,
  ParseError,
} from "./errors.js";
import type { KeyPath } from "./fields.js";
import { isEmpty, type SourceEntry, SourceMapper } from "./source-map.js";

/** The limit on lines bounds these. */
const LAYOUT = new Set(["space", "newline", "comment"]);

/** Each may cost the library an error. A \u1234 cannot, and some programs write every foreign letter so. */
const ESCAPES = /\\(?!u[\da-f]{4})/gi;

export interface Written {
  /** A mapping, if the file is right. */
  readonly value: unknown;
  /** Where the key and its value stand, if the file has them. */
  placesOf(path: KeyPath): { key: FilePosition; value: FilePosition } | undefined;
}

/** Gives nothing if the text is not sound YAML. JSON is YAML too. */
export function parseContent(
  text: string,
  problems: ProblemList,
  dialect = CONTENT_DIALECT,
): Written | undefined {
  if (text.includes("\0") || text.startsWith("{\\rtf")) {
    problems.error("unreadable", "this is not plain text. Save it as UTF-8 text.");
    return undefined;
  }
  const lines = new LineCounter();
  try {
    const source = sourceOf(text, dialect);
    countLines(source, lines);
    const document = documentIn(source, dialect);
    if (!document?.contents || isEmpty(document.contents)) {
      return { value: {}, placesOf: () => undefined };
    }
    const root = new SourceMapper(dialect, (message, offset) => {
      problems.error("syntax", message, placeAt(lines, offset));
    }).map(document.contents);
    if (problems.has("syntax")) {
      return undefined;
    }
    // The source map has bounded the aliases. The library's own bound would refuse a 101st use of one.
    const value: unknown = document.toJS({ maxAliasCount: -1 });
    const top = { keyOffset: root.offset, node: root };
    return { value, placesOf: (path) => placesAt(top, path, lines) };
  } catch (error) {
    if (!(error instanceof ParseError)) {
      throw error;
    }
    problems.error(error.code, error.message, placeAt(lines, error.offset));
    return undefined;
  }
}

/** For a text that `parseContent` has accepted: its nodes and comments, to be changed and written again. */
export function documentOf(text: string): Document | undefined {
  return documentIn(sourceOf(text, CONTENT_DIALECT), CONTENT_DIALECT);
}

/** As the library must be given it. Throws a ParseError. */
function sourceOf(text: string, dialect: Dialect): string {
  const plain = unwrapped(text)
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    // Text copied from a web page has no-break spaces, which YAML takes for letters.
    .replaceAll("\u00a0", " ");
  return withWholeDrawings(withStraightJson(plain), dialect);
}

/**
 * YAML ends a block at a row that is indented less than its first, and takes that row for a comment if
 * it starts with #. This makes a drawing of all that is indented under its key, and never folds it.
 */
function withWholeDrawings(text: string, { drawingKey }: Dialect): string {
  const header = new RegExp(`^( *${drawingKey}: +)[|>][+-]?(?= *$| +#)`, "gm");
  return drawingKey ? text.replace(header, "$1|1") : text;
}

/** Throws a ParseError. */
function countLines(text: string, lines: LineCounter): void {
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) {
    checkLimit("lines", lines.lineStarts.length, index);
    lines.addNewLine(index + 1);
  }
}

/** Throws a ParseError. */
function documentIn(text: string, dialect: Dialect): Document.Parsed | undefined {
  const composer = new Composer({
    // Only mappings, lists and plain values: no sets, pairs, dates or bytes.
    schema: "core",
    resolveKnownTags: false,
    merge: true,
    // The source map compares keys: the library's own way takes time by the square of their number.
    uniqueKeys: false,
  });
  const tokens = [...tokensOf(text, dialect)];
  const [, ...later] = tokens.filter((token) => token.type === "document");
  const first = later[0] ? tokens.slice(0, tokens.indexOf(later[0])) : tokens;
  const [document] = composer.compose(first, true, text.length);
  // Later errors mostly follow from the first.
  const error = document?.errors[0] ?? document?.warnings[0];
  const slip = findBareSymbol(text, dialect) ?? (error && explainError(error, text));
  if (slip) {
    throw slip;
  }
  const second = later.find(({ value }) => value);
  if (second) {
    const message = "the file must be one document, and a second starts here";
    throw new ParseError("syntax", message, second.offset);
  }
  return document;
}

/** The limits are watched here, before anything is built or recurses. */
function* tokensOf(text: string, dialect: Dialect): Generator<CST.Token> {
  const parser = new Parser();
  let tokens = 0;
  let isScalar = false;
  for (const lexeme of lexemesOf(text)) {
    const type: string | null = isScalar ? "text" : CST.tokenType(lexeme);
    isScalar = type === "scalar";
    tokens += isScalar || LAYOUT.has(type ?? "") ? 0 : 1;
    tokens += type === "double-quoted-scalar" ? (lexeme.match(ESCAPES)?.length ?? 0) : 0;
    checkLimit("tokens", tokens, parser.offset);
    if (type === "comment") {
      checkComment(text, parser.offset, dialect);
    }
    yield* parser.next(lexeme);
    checkLimit("levels", parser.stack.length, parser.offset);
  }
  yield* parser.end();
}

function placesAt(
  top: SourceEntry,
  path: KeyPath,
  lines: LineCounter,
): ReturnType<Written["placesOf"]> {
  const part = path.reduce<SourceEntry | undefined>(
    (outer, key) => outer?.node.parts.get(key),
    top,
  );
  return part && { key: placeAt(lines, part.keyOffset), value: placeAt(lines, part.node.offset) };
}

function placeAt(lines: LineCounter, offset: number): FilePosition {
  const { line, col } = lines.linePos(offset);
  return { line, column: col };
}
