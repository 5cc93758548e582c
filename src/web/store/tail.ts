// The commands since a game was last stored. The database answers too late for a tab that is closing,
// so each is noted here at once, and played again when the game is next opened.
import { isText } from "../../engine/shape.js";
import { readLocal, writeLocal } from "./local.js";

/** `after` is the hash of the recording before the command, so that it is played nowhere else. */
export type Tail = readonly (readonly [after: number, command: string])[];

export function readTail(key: string): Tail {
  const stored = readLocal(`tail:${key}`);
  return Array.isArray(stored)
    ? stored.filter((each) => Array.isArray(each) && isText(each[1]))
    : [];
}

export function writeTail(key: string, tail: Tail): void {
  writeLocal(`tail:${key}`, tail.length > 0 ? tail : undefined);
}

/** Unless another tab has since put its own there. */
export function dropTail(key: string, tail: Tail): void {
  if (String(readTail(key)) === String(tail)) {
    writeTail(key, []);
  }
}
