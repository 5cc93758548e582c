import { decodeText } from "../text/decode.js";
import { causeOf, readUpTo } from "./files.js";

/** A user's text file, or why it cannot be had. `overLimit` is the message for one that is too large. */
export function readTextFile(
  file: string,
  limit: number,
  overLimit: string,
): { text: string } | { code: "too-large" | "unreadable"; message: string } {
  try {
    const bytes = readUpTo(file, limit);
    return bytes ? { text: decodeText(bytes) } : { code: "too-large", message: overLimit };
  } catch (error) {
    return { code: "unreadable", message: causeOf(error) };
  }
}
