import { isOverBytes, withCommas } from "./text.js";

export const MAX_LINE_BYTES = 4096;

/** Enough of a longer line to be too long still, whatever a BOM and a CR take of it. */
export const KEPT_OF_A_LINE = MAX_LINE_BYTES + 3;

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

export function describeUnknown({ tooLong }: UnknownCommand): string {
  return tooLong ? LINE_TOO_LONG : "Unknown command.";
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
  return isOverBytes(line.replace(/^\uFEFF/, "").replace(/\r$/, ""), MAX_LINE_BYTES);
}
