// How a content file writes a drawing and its legend.
import * as v from "valibot";
import { isObject } from "../../../engine/codec.js";
import { list, text } from "../../../kit/content/fields.js";
import { tidyMap } from "./drawing.js";

export const ONE_MARK = /^[\p{L}\p{N}\p{P}\p{S}]$/u;
/** Far more than a level, so that a drawing which is too large is told its own limit. */
const LONGEST_MAP = 10_000;

/** One id will do for a list of one. */
export function ids(fewest: 0 | 1): v.GenericSchema<unknown, string[]> {
  return v.pipe(
    v.unknown(),
    v.transform((written) => (typeof written === "string" ? [written] : written)),
    list(text(1, 40), fewest, ""),
  );
}

/** Its keys may be any character but those that are kept. */
export function legendWithout(kept: string): v.GenericSchema<unknown, Record<string, string[]>> {
  const mark = v.pipe(
    v.string(),
    v.regex(ONE_MARK, "A key of a legend is one character, as on the map."),
    v.check(
      (key) => !(ONE_MARK.test(key) && kept.includes(key)),
      `Each of ${kept} has a meaning already. Use a letter.`,
    ),
  );
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject, "must be a mapping, like { r: rat }"),
    v.record(mark, ids(1)),
    v.description(
      "For each letter of its map, the id of a creature or an item, or a list to pick from by depth",
    ),
  );
}

/** JSON has no blocks of text, so a list of rows will do too. */
export function drawnMap(meaning: string): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.unknown(),
    v.transform((written) => (isRows(written) ? written.join("\n") : written)),
    v.string("must be rows of text, indented under map: |"),
    v.maxLength(LONGEST_MAP, "must be a drawing that fits on a level"),
    v.transform(tidyMap),
    v.description(meaning),
  );
}

function isRows(written: unknown): written is string[] {
  return Array.isArray(written) && written.every((row) => typeof row === "string");
}
