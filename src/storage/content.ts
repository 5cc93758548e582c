import { badFile } from "../engine/errors.js";
import { MAX_CONTENT_BYTES, OVER_CONTENT_LIMIT } from "../engine/options.js";
import { decodeText } from "./decode.js";
import { causeOf, readUpTo } from "./files.js";

/** Throws a BarrowError. */
export function readContentText(file: string): string {
  const refuse = (code: string, message: string): Error => {
    return badFile("bad-content", file, [{ level: "error", code, message }]);
  };
  let bytes: Uint8Array | undefined;
  try {
    bytes = readUpTo(file, MAX_CONTENT_BYTES);
  } catch (error) {
    throw refuse("unreadable", causeOf(error));
  }
  if (!bytes) {
    throw refuse("too-large", OVER_CONTENT_LIMIT);
  }
  return decodeText(bytes);
}
