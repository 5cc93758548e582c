// Turns a content file's text into plain values, and remembers where each was written.
import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLMap,
} from "yaml";
import type { Place, ProblemList } from "../engine/problems.js";
import { isObject } from "../engine/shape.js";
import { quote, withCommas } from "../engine/text.js";
import { unwrapped } from "../engine/wrapping.js";
import type { Path } from "./fields.js";
import {
  CONTENT_DIALECT,
  type Dialect,
  explainEmpty,
  explainError,
  findBareSymbol,
} from "./slips.js";

const MAX_NESTING = 20;
/** With aliases written out, so that a few lines cannot grow into millions. */
const MAX_VALUES = 100_000;

const MERGE_KEY = "<<";

export interface Written {
  /** A mapping, if the file is right. */
  readonly value: unknown;
  /** Where the key and its value stand, if the file has them. */
  placesOf(path: Path): { key: Place; value: Place } | undefined;
}

/** Thrown to stop reading at a limit. */
class OverLimit extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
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
  const plain = unwrapped(text)
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    // Text copied from a web page has no-break spaces, which YAML takes for letters.
    .replaceAll("\u00a0", " ");
  const reader = new Reader(plain, problems, dialect);
  try {
    const value = reader.read();
    return problems.has("syntax") ? undefined : { value, placesOf: (path) => reader.find(path) };
  } catch (error) {
    if (!(error instanceof OverLimit)) {
      throw error;
    }
    problems.error("too-large", error.message, reader.placeAt(error.offset));
    return undefined;
  }
}

class Reader {
  readonly #text: string;
  readonly #problems: ProblemList;
  readonly #dialect: Dialect;
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #offsets = new Map<string, { key: number; value: number }>();
  #values = 0;

  constructor(text: string, problems: ProblemList, dialect: Dialect) {
    this.#text = text;
    this.#problems = problems;
    this.#dialect = dialect;
  }

  read(): unknown {
    const composer = new Composer({
      // Only mappings, lists and plain values: no sets, pairs, dates or bytes.
      schema: "core",
      resolveKnownTags: false,
      // Keys are compared below: the library's own way takes time by the square of their number.
      uniqueKeys: false,
    });
    const [document, second] = composer.compose(this.#tokens(), true, this.#text.length);
    // Later errors mostly follow from the first.
    const [error] = [...(document?.errors ?? []), ...(document?.warnings ?? [])];
    const slip =
      findBareSymbol(this.#text, this.#dialect) ?? (error && explainError(error, this.#text));
    if (slip) {
      this.#complain(slip.message, slip.offset);
      return undefined;
    }
    if (second?.contents && !isEmpty(second.contents)) {
      this.#complain("the file must be one document, and a second starts here", second.range[0]);
    }
    const top = document?.contents;
    return top && !isEmpty(top) ? this.#valueOf(top, [], top.range[0], 0) : {};
  }

  find(path: Path): ReturnType<Written["placesOf"]> {
    const offsets = this.#offsets.get(JSON.stringify(path));
    return offsets && { key: this.placeAt(offsets.key), value: this.placeAt(offsets.value) };
  }

  placeAt(offset: number): Place {
    const { line, col } = this.#lines.linePos(offset);
    return { line, column: col };
  }

  /** Depth is watched here, before anything recurses into it. */
  *#tokens(): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(this.#text)) {
      yield* parser.next(lexeme);
      checkNesting(parser.stack.length, parser.offset);
    }
    yield* parser.end();
  }

  #valueOf(node: ParsedNode, path: Path, keyOffset: number, nesting: number): unknown {
    const [offset] = node.range;
    checkNesting(nesting, offset);
    this.#values++;
    if (this.#values > MAX_VALUES) {
      const limit = withCommas(MAX_VALUES);
      throw new OverLimit(
        `with any aliases written out, this is over the limit of ${limit} values`,
        offset,
      );
    }
    this.#offsets.set(JSON.stringify(path), { key: keyOffset, value: offset });
    if (isAlias(node)) {
      const target = this.#anchors.get(node.source);
      if (!target) {
        this.#complain(`no anchor &${node.source} comes before this alias`, offset);
      }
      return target && this.#valueOf(target, path, keyOffset, nesting + 1);
    }
    if (node.anchor) {
      this.#anchors.set(node.anchor, node);
    }
    if (isSeq(node)) {
      return node.items.map((item, index) => {
        return this.#valueOf(item, [...path, index], item.range[0], nesting + 1);
      });
    }
    return isMap(node) ? this.#mappingOf(node, path, nesting + 1) : scalarOf(node);
  }

  #mappingOf(node: YAMLMap.Parsed, path: Path, nesting: number): object {
    const own: Record<string, unknown> = {};
    const inherited: object[] = [];
    for (const { key, value } of node.items) {
      const [offset] = key.range;
      const name = isScalar(key) ? (key as Scalar.Parsed).source : "";
      if (name === "" || name === "prototype" || name in Object.prototype) {
        this.#complain(name ? `${quote(name)} cannot be a key` : "a key must be a word", offset);
      } else if (Object.hasOwn(own, name)) {
        this.#complain(`${quote(name)} is given twice. Put its entries together.`, offset);
      } else if (!value || isEmpty(value)) {
        this.#complain(explainEmpty(name, this.#dialect), offset);
      } else if (name === MERGE_KEY) {
        const sources = [this.#valueOf(value, path, offset, nesting)].flat();
        if (!sources.every(isObject)) {
          this.#complain(`${MERGE_KEY} takes an alias of a mapping, like *rat`, offset);
        }
        inherited.unshift(...sources.filter(isObject).reverse());
      } else {
        own[name] = this.#valueOf(value, [...path, name], offset, nesting);
      }
    }
    return Object.assign({}, ...inherited, own);
  }

  #complain(message: string, offset: number): void {
    this.#problems.error("syntax", message, this.placeAt(offset));
  }
}

/** Some editors curl the quotes that are typed around a text, and YAML takes those for part of it. */
function scalarOf({ type, value }: Scalar.Parsed): unknown {
  const isBareText = type === "PLAIN" && typeof value === "string";
  return isBareText ? value.replace(/^[“„]([^“”]*)[”“]$|^‘([^‘]*)’$/, "$1$2") : value;
}

function isEmpty(node: ParsedNode): boolean {
  return isScalar(node) && node.value === null && node.source === "";
}

function checkNesting(nesting: number, offset: number): void {
  if (nesting > MAX_NESTING) {
    throw new OverLimit(`this nests deeper than the limit of ${MAX_NESTING} levels`, offset);
  }
}
