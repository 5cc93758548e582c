import fs from "node:fs";
import path from "node:path";
import { type BarrowError, badFile } from "../../engine/errors.js";
import { causeOfWriteFailure, kindOf, truePath } from "./files.js";
import { homeFolder } from "./home.js";
import { isStandardOutput } from "./output-file.js";
import { writeSafely } from "./safe-write.js";
import { readTextFile } from "./text-file.js";

const MAX_BYTES = 64 * 1024;
const OVER_LIMIT = "the file is over the limit of 64 kB for settings";

export function settingsFile(): string {
  return path.join(homeFolder(), "settings.yaml");
}

/** Nothing if there is no file. Throws a BarrowError. */
export function readSettingsText(): string | undefined {
  if (!fs.existsSync(settingsFile())) {
    return undefined;
  }
  const read = readTextFile(settingsFile(), MAX_BYTES, OVER_LIMIT);
  if ("text" in read) {
    return read.text;
  }
  throw refusal(read.code, read.message);
}

/** Never writes over a file. Throws a BarrowError. */
export function createSettingsFile(text: string): void {
  if (fs.existsSync(settingsFile())) {
    throw refusal("exists", "the file is there already. Edit it, or delete it first.");
  }
  try {
    writeSafely(truePath(settingsFile()), text);
  } catch (error) {
    throw refusal("unwritable", `it cannot be written (${causeOfWriteFailure(error)})`);
  }
}

/** Whether the shell has redirected standard output to the settings file. */
export function isOutputSettingsFile(): boolean {
  return kindOf(settingsFile()) === "file" && isStandardOutput(settingsFile());
}

function refusal(code: string, message: string): BarrowError {
  return badFile("bad-settings", settingsFile(), [{ level: "error", code, message }]);
}
