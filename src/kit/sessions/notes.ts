// What a save keeps beside the game itself, for its score and its recording.
import { damagedSave } from "../../engine/save.js";
import {
  isCount,
  isFlag,
  isText,
  listOf,
  optional,
  orNull,
  withFields,
} from "../../engine/shape.js";
import type { Bookmark } from "../recordings/recorder.js";

export interface Notes {
  /** The same in the game's recording, and in every copy of its save. */
  readonly id: string;
  readonly isSeedChosen: boolean;
  /** Every bot that has had a hand in the game. */
  readonly bots: readonly string[];
  readonly bookmark: Bookmark;
  /** Where the player asked for the recording to go. */
  readonly recordFile: string | null;
  /** Fixed before the score is stored, so that a second try replaces the first. */
  readonly end: End | null;
  /** The positions from which it has been taken up, the latest last. */
  readonly resumedAt?: readonly number[] | undefined;
  /** The recording so far, in base64. Only a download has it, which makes that one file. */
  readonly recording?: string | undefined;
}

export interface End {
  /** In ISO form. */
  readonly date: string;
  /** Not the game's own, since copies of one save can each be played to an end. */
  readonly id: string;
}

/** Stands for a bot that Barrow cannot name: whatever sends commands through a pipe or the library. */
export const PROGRAM = "a program";

export function isId(value: unknown): value is string {
  return isText(value) && /^[a-z0-9]{1,32}$/.test(value);
}

export function isDate(value: unknown): value is string {
  return isText(value) && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value);
}

function isHash(value: unknown): value is number {
  return Number.isInteger(value);
}

const isNotes = withFields<Notes>({
  id: isId,
  isSeedChosen: isFlag,
  bots: listOf(isText),
  bookmark: withFields<Bookmark>({ entries: isCount, hash: isHash }),
  recordFile: orNull(isText),
  end: orNull(withFields<End>({ date: isDate, id: isId })),
  resumedAt: optional(listOf(isHash)),
  recording: optional(isText),
});

export function freshNotes(id: string, isSeedChosen: boolean): Notes {
  const bookmark = { entries: 0, hash: 0 };
  return { id, isSeedChosen, bots: [], bookmark, recordFile: null, end: null };
}

/** For a save that has none: nothing is known of how the library's game was played. */
export function libraryNotes(id: string): Notes {
  return { ...freshNotes(id, true), bots: [PROGRAM] };
}

/** Nothing for a save that the library made. Throws a BarrowError. */
export function readNotes(notes: unknown): Notes | undefined {
  if (notes === undefined || isNotes(notes)) {
    return notes;
  }
  throw damagedSave("its notes cannot be read");
}
