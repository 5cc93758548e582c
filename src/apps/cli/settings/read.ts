// Reads a settings file. It is slow to import, so the command fetches it only when there is one.

import * as v from "valibot";
import { isObject } from "../../../engine/codec.js";
import { badFile, ProblemList } from "../../../engine/errors.js";
import { PRESETS } from "../../../games/rogue/play/keys.js";
import type { Dialect } from "../../../kit/content/errors.js";
import { choice, flag, group } from "../../../kit/content/fields.js";
import { checkWritten } from "../../../kit/content/overlay.js";
import { parseContent } from "../../../kit/content/parse.js";
import { THEMES } from "../../../kit/play/settings.js";
import { readBindings } from "./bindings.js";
import { DEFAULT_SETTINGS, type FileSettings, FORMAT_VERSION } from "./print.js";

const DIALECT: Dialect = { symbolKeys: "[\\w-]+", howToRemove: "delete the line" };

const KEYS = v.pipe(
  v.custom<Record<string, unknown>>(isObject, "must be a mapping, like { preset: vi }"),
  // The other entries are actions, which have messages of their own.
  v.looseObject({ preset: v.optional(choice(PRESETS), DEFAULT_SETTINGS.bindings.preset) }),
);

const SCHEMA = group({
  version: v.optional(v.literal(FORMAT_VERSION, `must be ${FORMAT_VERSION} for this Barrow`)),
  theme: v.optional(choice(THEMES), DEFAULT_SETTINGS.theme),
  ascii: v.optional(flag("draw in plain ASCII"), DEFAULT_SETTINGS.ascii),
  hints: v.optional(flag("show hints"), DEFAULT_SETTINGS.hints),
  keys: v.optional(KEYS, {}),
});

/** `file` is for messages. Throws a BarrowError. */
export function readSettings(text: string, file: string): FileSettings {
  const problems = new ProblemList();
  const written = parseContent(text, problems, DIALECT);
  const values = written && checkWritten(SCHEMA, written, problems);
  if (values) {
    const { preset, ...entries } = values.keys;
    const bindings = readBindings(preset, entries, written, problems);
    if (problems.isEmpty) {
      return { theme: values.theme, ascii: values.ascii, hints: values.hints, bindings };
    }
  }
  throw badFile("bad-settings", file, problems.toList());
}
