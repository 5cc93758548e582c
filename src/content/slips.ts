// Plain words for the slips that people make in YAML.
import type { YAMLError } from "yaml";
import { quote } from "../engine/text.js";

interface Slip {
  readonly message: string;
  readonly offset: number;
}

/** What differs between the kinds of file, in the advice that they need. */
export interface Dialect {
  /** A pattern for the keys whose value may be a single symbol. */
  readonly symbolKeys: string;
  readonly howToRemove: string;
}

export const CONTENT_DIALECT: Dialect = {
  symbolKeys: "glyph",
  howToRemove: "write null to remove it",
};

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indent, and put text that has ": " in it between quotes.',
  BAD_SCALAR_START: "Put it between quotes.",
  TAB_AS_INDENT: "Indent with spaces.",
};

/** By the line in which the library has found an error. */
const LINE_SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, "this is a Markdown fence. Delete it, and the one at the end."],
  [/^\s*\/\//, "a comment starts with #, not //."],
  [/[-:[,] *\{\w+\}/, "text that starts with { must be between quotes."],
];

/** Each of these means something to YAML, and would give an error that says nothing of quotes. */
const BARE_SYMBOL = /([-#[\]{}*!~&@%|>,?`:])(?: *| +#.*)$/;

export function findBareSymbol(text: string, { symbolKeys }: Dialect): Slip | undefined {
  const match = new RegExp(`^( *${symbolKeys}: +)${BARE_SYMBOL.source}`, "m").exec(text);
  if (!match) {
    return undefined;
  }
  const [, before = "", symbol] = match;
  const message = `YAML gives ${symbol} a meaning of its own. Write "${symbol}" between quotes.`;
  return { message, offset: match.index + before.length };
}

export function explainError({ code, message, pos: [offset] }: YAMLError, text: string): Slip {
  const [line = ""] = text.slice(text.lastIndexOf("\n", offset - 1) + 1).split("\n", 1);
  const known = LINE_SLIPS.find(([pattern]) => pattern.test(line.slice(0, 500)))?.[1];
  const own = `${message.replace(/\.$/, "")}. ${ADVICE[code] ?? ""}`;
  return { message: known ?? own.trimEnd(), offset };
}

/** YAML reads a missing value as null, which would silently remove the entry. */
export function explainEmpty(key: string, { howToRemove }: Dialect): string {
  const fault = `${quote(key)} has no value.`;
  if (key.includes(":")) {
    return `${fault} Put a space after the colon.`;
  }
  if (key.includes(" ")) {
    return `${fault} Within braces, text that has a comma must be between quotes.`;
  }
  return `${fault} Indent what belongs under it, or ${howToRemove}.`;
}
