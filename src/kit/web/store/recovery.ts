// Brings the database up to date with the tails of tabs that were closed, or have not written yet.

import { commandIn } from "../../recordings/entries.js";
import { bookmarksIn } from "../../recordings/recorder.js";
import { type Recording, recordingIn } from "../../recordings/recording.js";
import { runAt } from "../../recordings/verify.js";
import { scoreInText } from "../../scores/score.js";
import { notesOf } from "../../sessions/copies.js";
import { GameSession } from "../../sessions/game-session.js";
import { freshNotes, type Notes } from "../../sessions/notes.js";
import { openSave } from "../../sessions/saved-game.js";
import { BrowserStore, unstoredGame } from "./browser-store.js";
import { database, isKept, type StoredGame } from "./database.js";
import { gzip } from "./gzip.js";
import { readTail, type Tail, type TailName, tailNames, trimTail } from "./tail.js";

/** It never rejects. A tail whose game cannot be read now is left for later. */
export async function recoverTails(): Promise<void> {
  for (const name of tailNames()) {
    if (!unstoredGame(name.key)) {
      await recover(name).catch(() => undefined);
    }
  }
}

/** Throws a BarrowError for a save that cannot be read. */
export function reopen({ save, recording }: StoredGame): GameSession {
  const saved = openSave(save);
  return GameSession.resume(gzip, saved, notesOf(saved), [recordingIn(recording, gzip)]);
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
    const store = new BrowserStore(base, { key, revision, writer: name.writer });
    store.catchUp(tail);
    await store.save();
    if (store.trouble) {
      return;
    }
  }
  trimTail(name, tail);
}

/** The game where the tail parts from what is stored. Nothing, if it does not. */
async function rewound(
  key: string,
  tail: Tail,
  latest?: GameSession,
): Promise<GameSession | undefined> {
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
  return GameSession.resume(gzip, { run }, { ...notes, bookmark: parting.before }, [recording]);
}

async function notesOfFinished(key: string, { header }: Recording): Promise<Notes> {
  const score = scoreInText((await (await database()).get("scores", key)) ?? "");
  const { marks, bots } = typeof score === "string" ? { marks: ["seed"], bots: [] } : score;
  return { ...freshNotes(header.id ?? key, marks.includes("seed")), bots };
}
