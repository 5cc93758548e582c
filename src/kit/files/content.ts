import { badFile } from "../../engine/errors.js";
import { MAX_CONTENT_BYTES, OVER_CONTENT_LIMIT } from "../../engine/options.js";
import { readTextFile } from "./files.js";

/** Throws a BarrowError. */
export function readContentText(file: string): string {
  const read = readTextFile(file, MAX_CONTENT_BYTES, OVER_CONTENT_LIMIT);
  if ("text" in read) {
    return read.text;
  }
  throw badFile("bad-content", file, [{ level: "error", ...read }]);
}
