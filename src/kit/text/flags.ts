// How the library's options are written on the command line.
import { MAP_NAMES } from "../../games/doom/content/built-in-maps.js";
import { forShell } from "./shell.js";

/** Options that hold a file's name, or that a flag stands for under another name. */
const FLAG_NAMES: Readonly<Record<string, string>> = {
  contentFile: "content",
  mapFile: "map",
  mapName: "map",
};

/** A file's text, which its name stands for. */
export const FILE_TEXT_OPTIONS = ["content", "map"];

const PATH_OPTIONS = ["contentFile", "mapFile", "maps", "report", "save"];

/** Without its dashes. */
export function flagFor(option: string): string {
  return FLAG_NAMES[option] ?? option;
}

/** With its value, as it is typed on `platform`. A file is never mistaken for a flag or a built-in map. */
export function printFlag(option: string, value: unknown, platform: string): string {
  const flag = `--${flagFor(option)}`;
  if (value === true) {
    return flag;
  }
  const text = String(value);
  const isBuiltIn = option === "mapFile" && MAP_NAMES.includes(text);
  const needsFolder = isBuiltIn || (PATH_OPTIONS.includes(option) && text.startsWith("-"));
  return `${flag} ${forShell(needsFolder ? `./${text}` : text, platform)}`;
}
