// The commands since a game was last stored. The database answers too late for a tab that is closing,
// so each is noted here at once. Every tab has its own tail, since two may play one game.
import * as v from "valibot";
import { localNames, readLocalList, writeLocal } from "./local.js";

/** `after` is the hash of the recording before the command, so that it is played nowhere else. */
export type Tail = readonly (readonly [after: number, command: string])[];

export interface TailName {
  readonly key: string;
  /** Empty if the stored name has no tab in it. */
  readonly writer: string;
}

function nameOf({ key, writer }: TailName): string {
  return writer ? `tail:${key}:${writer}` : `tail:${key}`;
}

export function tailNames(): TailName[] {
  return localNames("tail:").map((name) => {
    const [key = "", writer = ""] = name.split(":");
    return { key, writer };
  });
}

export function readTail(name: TailName): Tail {
  return readLocalList(nameOf(name), v.tuple([v.number(), v.string()]));
}

export function writeTail(name: TailName, tail: Tail): void {
  writeLocal(nameOf(name), tail.length > 0 ? tail : undefined);
}

/** Takes off the commands up to the last of `stored`. Its tab may have added more since. */
export function trimTail(name: TailName, stored: Tail): void {
  const tail = readTail(name);
  const last = tail.findIndex((each) => String(each) === String(stored.at(-1)));
  writeTail(name, tail.slice(last + 1));
}
