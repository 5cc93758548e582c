// The commands since a game was last stored. The database answers too late for a tab that is closing,
// so each is noted here at once. Every tab has its own journal, since two may play one game.
import * as v from "valibot";
import { localNames, readLocalList, writeLocal } from "./local.js";

/** `after` is the hash of the recording before the command, so that it is played nowhere else. */
export type Journal = readonly (readonly [after: number, command: string])[];

export interface JournalName {
  readonly key: string;
  /** Empty if the stored name has no tab in it. */
  readonly writer: string;
}

/** The stored key says "tail", and stored keys do not change. */
function nameOf({ key, writer }: JournalName): string {
  return writer ? `tail:${key}:${writer}` : `tail:${key}`;
}

export function journalNames(): JournalName[] {
  return localNames("tail:").map((name) => {
    const [key = "", writer = ""] = name.split(":");
    return { key, writer };
  });
}

export function readJournal(name: JournalName): Journal {
  return readLocalList(nameOf(name), v.tuple([v.number(), v.string()]));
}

export function writeJournal(name: JournalName, journal: Journal): void {
  writeLocal(nameOf(name), journal.length > 0 ? journal : undefined);
}

/** Takes off the commands up to the last of `stored`. Its tab may have added more since. */
export function trimJournal(name: JournalName, stored: Journal): void {
  const journal = readJournal(name);
  const last = journal.findIndex((each) => String(each) === String(stored.at(-1)));
  writeJournal(name, journal.slice(last + 1));
}
