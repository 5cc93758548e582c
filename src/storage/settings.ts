import fs from "node:fs";
import path from "node:path";
import { type BarrowError, badFile } from "../engine/errors.js";
import { makeFolder } from "./draft.js";
import { readTextFile } from "./files.js";
import { homeFolder } from "./home.js";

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
    makeFolder(homeFolder());
    fs.writeFileSync(settingsFile(), text, { flag: "wx" });
  } catch (error) {
    throw refusal("unwritable", `it cannot be written (${(error as Error).message})`);
  }
}

/** Whether the shell has redirected standard output to the settings file. */
export function isOutputSettingsFile(): boolean {
  if (!fs.existsSync(settingsFile())) {
    return false;
  }
  const file = fs.statSync(settingsFile(), { bigint: true });
  const output = fs.fstatSync(process.stdout.fd, { bigint: true });
  return output.isFile() && output.dev === file.dev && output.ino === file.ino;
}

function refusal(code: string, message: string): BarrowError {
  return badFile("bad-settings", settingsFile(), [{ level: "error", code, message }]);
}
