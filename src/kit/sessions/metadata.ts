// What a save keeps under its key "notes", beside the game itself, for its score and its recording.
import * as v from "valibot";
import type { Frozen } from "../../engine/freeze.js";
import { COUNT, damagedSave } from "../../engine/save.js";

export const ID = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/));

const HASH = v.pipe(v.number(), v.integer());

export const END = v.object({
  date: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/)),
  /** Not the game's own, since copies of one save can each be played to an end. */
  id: ID,
});

const METADATA = v.object({
  /** The same in the game's recording, and in every copy of its save. */
  id: ID,
  isSeedChosen: v.boolean(),
  /** Every bot that has had a hand in the game. */
  bots: v.array(v.string()),
  bookmark: v.object({ entries: COUNT, hash: HASH }),
  /** Where the player asked for the recording to go. */
  recordFile: v.nullable(v.string()),
  /** Fixed before the score is stored, so that a second try replaces the first. */
  end: v.nullable(END),
  /** The rules version of a game that was over before its save was migrated. */
  endedUnder: v.optional(COUNT),
  /** The positions from which it has been resumed, the latest last. */
  resumedAt: v.optional(v.array(HASH)),
  /** The recording so far, in base64. Only a download has it, which makes that one file. */
  recording: v.optional(v.string()),
});

export type End = Frozen<v.InferOutput<typeof END>>;
export type SaveMetadata = Frozen<v.InferOutput<typeof METADATA>>;

/** Stands for a bot that Barrow cannot name: whatever sends commands through a pipe or the library. */
export const PROGRAM = "a program";

export function freshMetadata(id: string, isSeedChosen: boolean): SaveMetadata {
  const bookmark = { entries: 0, hash: 0 };
  return { id, isSeedChosen, bots: [], bookmark, recordFile: null, end: null };
}

/** For a save that has none: nothing is known of how the library's game was played. */
export function libraryMetadata(id: string): SaveMetadata {
  return { ...freshMetadata(id, true), bots: [PROGRAM] };
}

/** Nothing for a save that the library made. Throws a BarrowError. */
export function readMetadata(metadata: unknown): SaveMetadata | undefined {
  if (metadata === undefined || v.is(METADATA, metadata)) {
    return metadata;
  }
  throw damagedSave("its notes cannot be read");
}
