import { KEY_COMMANDS } from "../../games/rogue/commands.js";
import { ARROWS, type Key } from "../keys.js";

/** The command, or the start of one, that a key stands for. "log" is the screen's own. */
export function commandFor(key: Key): string | undefined {
  const direction = ARROWS.get(key);
  if (direction) {
    return `move ${direction}`;
  }
  const letter = key.toLowerCase();
  return letter === "m" ? "log" : KEY_COMMANDS.get(letter);
}
