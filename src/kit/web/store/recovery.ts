// Brings the database up to date with the tails of tabs that were closed, or have not written yet.

import type { Run } from "../../../engine/run.js";
import { commandIn } from "../../recordings/entries.js";
import { bookmarksIn, Recorder } from "../../recordings/recorder.js";
import { type Recording, recordingIn } from "../../recordings/recording.js";
import { runAt } from "../../recordings/rewind.js";
import { scoreInText } from "../../scores/score.js";
import { notesOf } from "../../sessions/copies.js";
import { freshNotes, type Notes } from "../../sessions/notes.js";
import { openSave } from "../../sessions/saved-game.js";
import { database, isKept, type StoredGame } from "./database.js";
import { gzip } from "./gzip.js";
import { Keeper, unstoredGame } from "./keeper.js";
import { readTail, type Tail, type TailName, tailNames, trimTail } from "./tail.js";

/** A game, at a point from which a tail goes on. */
interface Base {
  readonly run: Run;
  readonly notes: Notes;
  readonly recorder: Recorder;
}

/** It never rejects. A tail whose game cannot be read now is left for later. */
export async function recoverTails(): Promise<void> {
  for (const name of tailNames()) {
    if (!unstoredGame(name.key)) {
      await recover(name).catch(() => undefined);
    }
  }
}

/** Throws a BarrowError for a save that cannot be read. */
export function reopen({ save, recording }: StoredGame): Base {
  const saved = openSave(save);
  const notes = notesOf(saved);
  const found = [recordingIn(recording, gzip) ?? []].flat();
  return { run: saved.run, notes, recorder: Recorder.resume(gzip, saved.run, { ...notes, found }) };
}

async function recover(name: TailName): Promise<void> {
  const tail = readTail(name);
  // A game that parts from another tab's goes on under its writer's name.
  const key = (await isKept(name.writer)) ? name.writer : name.key;
  const stored = await (await database()).get("saves", key);
  const latest = stored && reopen(stored);
  const isAtLatest = tail.some(([after]) => after === latest?.recorder.bookmark.hash);
  const base = isAtLatest ? latest : await rewound(key, tail, latest);
  if (base) {
    const revision = isAtLatest ? stored?.revision : undefined;
    const keeper = new Keeper(base.run, { ...base, key, revision, writer: name.writer });
    keeper.catchUp(tail);
    await keeper.store();
    if (keeper.trouble) {
      return;
    }
  }
  trimTail(name, tail);
}

/** The game where the tail parts from what is stored. Nothing, if it does not. */
async function rewound(key: string, tail: Tail, latest?: Base): Promise<Base | undefined> {
  const bytes = latest?.recorder.toBytes() ?? (await (await database()).get("recordings", key));
  const recording = recordingIn(bytes, gzip);
  const commands = new Map(tail);
  const parting =
    recording &&
    [...bookmarksIn(recording)].find(({ before: { hash }, entry }) => {
      return commands.has(hash) && commands.get(hash) !== commandIn(entry);
    });
  const run = parting && (await runAt(recording, parting.before));
  if (!run) {
    return undefined;
  }
  const notes = latest?.notes ?? (await notesOfFinished(key, recording));
  const past = { id: notes.id, bookmark: parting.before, found: [recording] };
  return { run, notes, recorder: Recorder.resume(gzip, run, past) };
}

async function notesOfFinished(key: string, { header }: Recording): Promise<Notes> {
  const score = scoreInText((await (await database()).get("scores", key)) ?? "");
  const { marks, bots } = typeof score === "string" ? { marks: ["seed"], bots: [] } : score;
  return { ...freshNotes(header.id ?? key, marks.includes("seed")), bots };
}
