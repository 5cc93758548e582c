import { withCommas } from "./text.js";

export const MAX_LINE_BYTES = 4096;

export const LINE_TOO_LONG = `That line is over the limit of ${withCommas(MAX_LINE_BYTES)} bytes.`;

export interface CommandLine {
  /** In lower case. A line that is too long has none. */
  readonly words: readonly string[];
  readonly tooLong: boolean;
}

/** Every game answers a line that it cannot read with this. It never repeats the user's text. */
export interface UnknownCommand {
  type: "unknownCommand";
  tooLong: boolean;
}

export function readCommandLine(line: string): CommandLine {
  if (isTooLong(line)) {
    return { words: [], tooLong: true };
  }
  // A BOM and a CR both count as white space here.
  const trimmed = line.trim().toLowerCase();
  return { words: trimmed === "" ? [] : trimmed.split(/\s+/), tooLong: false };
}

export function isTooLong(line: string): boolean {
  const MOST_BYTES_PER_UNIT = 3;
  if (line.length * MOST_BYTES_PER_UNIT <= MAX_LINE_BYTES) {
    return false;
  }
  let bytes = 0;
  for (const character of line.replace(/^\uFEFF/, "").replace(/\r$/, "")) {
    bytes += utf8Length(character.codePointAt(0) ?? 0);
    if (bytes > MAX_LINE_BYTES) {
      return true;
    }
  }
  return false;
}

export function utf8Length(codePoint: number): number {
  if (codePoint < 0x80) {
    return 1;
  }
  if (codePoint < 0x800) {
    return 2;
  }
  return codePoint < 0x10000 ? 3 : 4;
}
