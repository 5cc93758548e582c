// The commands since a game was last stored. The database answers too late for a tab that is closing,
// so each is noted here at once. Every tab has its own command log, since two may play one game.
import * as v from "valibot";
import { localNames, readLocalList, writeLocal } from "./local.js";

/** `after` is the hash of the recording before the command, so that it is played nowhere else. */
export type CommandLog = readonly (readonly [after: number, command: string])[];

export interface CommandLogName {
  readonly key: string;
  /** Empty if the stored name has no tab in it. */
  readonly writer: string;
}

/** The stored key says "tail", and stored keys do not change. */
function nameOf({ key, writer }: CommandLogName): string {
  return writer ? `tail:${key}:${writer}` : `tail:${key}`;
}

export function logNames(): CommandLogName[] {
  return localNames("tail:").map((name) => {
    const [key = "", writer = ""] = name.split(":");
    return { key, writer };
  });
}

export function readCommandLog(name: CommandLogName): CommandLog {
  return readLocalList(nameOf(name), v.tuple([v.number(), v.string()]));
}

export function writeCommandLog(name: CommandLogName, log: CommandLog): void {
  writeLocal(nameOf(name), log.length > 0 ? log : undefined);
}

/** Takes off the commands up to the last of `stored`. Its tab may have added more since. */
export function trimCommandLog(name: CommandLogName, stored: CommandLog): void {
  const log = readCommandLog(name);
  const last = log.findIndex((each) => String(each) === String(stored.at(-1)));
  writeCommandLog(name, log.slice(last + 1));
}
