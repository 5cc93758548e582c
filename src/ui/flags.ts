// How the library's options are written on the command line.

/** Options that hold a file's name, or that a flag stands for under another name. */
const FLAG_NAMES: Readonly<Record<string, string>> = {
  contentFile: "content",
  mapFile: "map",
  mapName: "map",
};

/** A file's text, which its name stands for. */
export const FILE_TEXT_OPTIONS = ["content", "map"];

/** Without its dashes. */
export function flagFor(option: string): string {
  return FLAG_NAMES[option] ?? option;
}
