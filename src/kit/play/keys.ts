import type { Direction } from "../../engine/grid.js";
import { capitalized } from "../../engine/text.js";

/** The character typed, or a name such as "up", "enter" or "escape". */
export type Key = string;

export const ARROWS: ReadonlyMap<Key, Direction> = new Map([
  ["up", "n"],
  ["right", "e"],
  ["down", "s"],
  ["left", "w"],
]);

/** A terminal cannot tell these from the digits above the letters, so those do the same. */
export const NUMBER_PAD: ReadonlyMap<Key, Direction> = new Map([
  ["8", "n"],
  ["6", "e"],
  ["2", "s"],
  ["4", "w"],
]);

export const PAD_MIDDLE: Key = "5";

/** A second press sooner than this was made before the first one's result was seen. */
export const DOUBLE_TAP_MILLISECONDS = 400;

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** 1 for more, -1 for less, and 0 for any other key. "=" is "+" without Shift. */
export function countStep(key: Key): number {
  return Number(key === "+" || key === "=") - Number(key === "-");
}

const PASTE = "paste:";

/** Pasted text, as far as its first line, as one key that no screen acts on. Only a prompt takes it in. */
export function pasteOf(text: string): Key {
  return PASTE + text.replaceAll("\t", " ").split(/\p{Cc}/u)[0];
}

export function noteOnUnused(key: Key): string {
  const name = isCharacter(key)
    ? key.replace(" ", "space")
    : key.replace(/-.$/, (end) => end.toUpperCase());
  return `${key.startsWith(PASTE) ? "Pasted text" : capitalized(name)} does nothing here.`;
}

const LONGEST_TYPED_LINE = 60;

/** A line being typed, after one more key. */
export function edited(line: string, key: Key): string {
  if (key === "backspace") {
    return [...line].slice(0, -1).join("");
  }
  if (key === "escape") {
    return "";
  }
  const typed = isCharacter(key) ? key : "";
  const added = key.startsWith(PASTE) ? key.slice(PASTE.length) : typed;
  return [...(line + added)].slice(0, LONGEST_TYPED_LINE).join("");
}

/** In line mode, for a player who is about to give up. */
export const LEAVING_ADVICE = "To save the game and leave, press Ctrl-C instead.";
