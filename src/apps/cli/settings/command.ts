import type { Command } from "commander";
import { badOption } from "../../../engine/options.js";
import { Bindings, type Preset } from "../../../games/rogue/play/keys.js";
import {
  createSettingsFile,
  isOutputSettingsFile,
  readSettingsText,
  settingsFile,
} from "../../../kit/files/settings.js";
import { print, printStderr, write } from "../../../kit/terminal/lines/output.js";
import { DEFAULT_SETTINGS, type FileSettings, printSettings } from "./print.js";

export function addSettingsCommand(program: Command): void {
  program
    .command("settings")
    .description("print the settings in force (keys, theme, hints), and where their file is")
    .option("--create", "write the file with the defaults, unless it is there already")
    .showHelpAfterError("For the options: barrow settings --help")
    .action(({ create }: { create?: boolean }) => (create ? createSettings() : showSettings()));
}

/** A `preset` stands in for all the keys of the file, whose rebindings may not suit it. */
export async function loadSettings(preset?: Preset): Promise<FileSettings> {
  const text = readSettingsText();
  let settings = DEFAULT_SETTINGS;
  if (text !== undefined) {
    const { readSettings } = await import("./read.js");
    settings = readSettings(text, settingsFile());
  }
  return preset ? { ...settings, bindings: new Bindings(preset) } : settings;
}

function createSettings(): Promise<void> {
  createSettingsFile(printSettings(DEFAULT_SETTINGS, settingsFile()));
  return print([settingsFile()]);
}

async function showSettings(): Promise<void> {
  const file = settingsFile();
  if (isOutputSettingsFile()) {
    if (readSettingsText() !== "") {
      throw badOption(`adding this to ${file} would give its settings twice. Edit it instead.`);
    }
    printStderr([
      `${file}: warning: this now holds the defaults, since the shell empties a file before Barrow can read it`,
    ]);
  }
  await write(printSettings(await loadSettings(), file));
}
