// Editors curl the quotes that are typed around a text, and YAML takes curly ones for letters.
import { CST, Lexer } from "yaml";
import { ParseError } from "./errors.js";

const STARTS_AS_JSON = /^\s*\{\s*["“”„]/;

/** Straight strings are matched only to be passed over. */
const JSON_STRING =
  /"(?:\\.|[^"\\\n])*"?|[“”„](?<=[{[,:]\s*.)((?:\\.|[^\\“”„\n]|“[^\\“”„\n]*”)*)[“”](?=\s*[,:\]}])/g;

/** From an opening quote to its closing one, on one line. A ’ within a word or after a plural closes nothing. */
const QUOTATION = new RegExp(
  [
    /(?:[“„](?<![^\s:,[{].)|”(?<=(?:^|[-:,[{]) *.))(?:[^“”„\n]|“\p{L}[^“”„\n]*”)*(?:”|“(?!\p{L}))/u,
    /[‘‚](?<![^\s:,[{].)[^‘‚\n]*?(?:’(?!\p{L}|(?<=s’) \p{L})|‘(?!\p{L}))/u,
    /«(?<![^\s:,[{].)[^«»\n]*»/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gmu",
);

/** A quotation with this in it may have begun inside straight quotes, and run on past their end. */
const END_OF_STRAIGHT_TEXT = /["'] *[,:#\]}]/;
const YAML_SIGNS = /[#:,[\]{}]/g;

const WHOLLY_QUOTED = /^(?:[“„”][^“”]*[”“]|[“„][^“”"]*"|‘[^‘]*’|‚[^‘]*‘)$/;
const NEVER_CLOSED = /^[“„][^“”]+$/;
const MORE_ON_THE_LINE = / *\S/y;
const CLOSED_IN_A_COMMENT = / +#(?! )[^“„‘"\n]*[”“’"] *$/my;

/** A pair of curly quotes in JSON can only be a string, with JSON's escapes. Other text stays as it is. */
export function withStraightJson(text: string): string {
  if (!STARTS_AS_JSON.test(text)) {
    return text;
  }
  return text.replace(JSON_STRING, (whole, inside: string | undefined) => {
    const escaped = inside?.replace(/\\.|"/g, (sign) => (/["“”„]/.test(sign) ? '\\"' : sign));
    return escaped === undefined ? whole : `"${escaped}"`;
  });
}

/**
 * The library's lexemes, in which no # or comma between curly quotes has ended a text, and a text that is
 * wholly between them has straight ones. Each keeps its length. Throws a ParseError.
 */
export function* lexemesOf(text: string): Generator<string> {
  const masked = text.replace(QUOTATION, (quotation) => {
    return END_OF_STRAIGHT_TEXT.test(quotation) ? quotation : quotation.replace(YAML_SIGNS, "_");
  });
  let offset = 0;
  let isScalar = false;
  let isBlock = false;
  for (const lexeme of new Lexer().lex(masked)) {
    if (!isScalar && lexeme === CST.SCALAR) {
      isScalar = true;
      continue;
    }
    if (!isScalar && (lexeme === CST.DOCUMENT || lexeme === CST.FLOW_END)) {
      yield lexeme;
      continue;
    }
    const source = text.slice(offset, offset + lexeme.length);
    if (isScalar) {
      yield* isBlock ? [CST.SCALAR, source] : plainScalar(source, offset, text);
    } else {
      yield source;
    }
    isBlock = !isScalar && (isBlock || CST.tokenType(lexeme) === "block-scalar-header");
    isScalar = false;
    offset += lexeme.length;
  }
}

function plainScalar(source: string, offset: number, text: string): string[] {
  if (WHOLLY_QUOTED.test(source)) {
    // Single quotes, so that a backslash stays one.
    return [`'${source.slice(1, -1)}'`];
  }
  const isFollowedBy = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset + source.length;
    return pattern.test(text);
  };
  const isCut =
    (NEVER_CLOSED.test(source) && isFollowedBy(MORE_ON_THE_LINE)) ||
    (/^[“„”‘‚]/.test(source) && isFollowedBy(CLOSED_IN_A_COMMENT));
  if (isCut) {
    const message = `it is not clear where the text after this curly quote (${source[0]}) ends. Put straight quotes (") around it.`;
    throw new ParseError("syntax", message, offset);
  }
  return [CST.SCALAR, source];
}
