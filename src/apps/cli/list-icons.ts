// Runs `barrow content icons`.
import { ICON_NAMES } from "../../games/rogue/content/icons.js";
import { COLOR_NAMES } from "../../kit/content/color-field.js";
import { printLaidOut } from "../../kit/terminal/lines/output.js";
import { wrap } from "../../kit/terminal/screen/text.js";

export function listIcons(): Promise<void> {
  const lists = {
    "Icons of creatures": ICON_NAMES.creatures,
    "Icons of things and places": ICON_NAMES.things,
    "Colors, which may follow dark or light": COLOR_NAMES.toSorted(),
  };
  return printLaidOut((width) => {
    return Object.entries(lists).flatMap(([heading, names]) => [
      `${heading}:`,
      ...wrap(names.join(", "), width - 2).map((line) => `  ${line}`),
    ]);
  });
}
