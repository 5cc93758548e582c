// Brings the database up to date with the command logs of tabs that were closed, or have not written yet.

import { commandIn } from "../../recordings/entries.js";
import { bookmarksIn } from "../../recordings/recorder.js";
import { type Recording, recordingIn } from "../../recordings/recording.js";
import { runAt } from "../../recordings/verify.js";
import { scoreInText } from "../../scores/score.js";
import { metadataOf, resumedMetadata } from "../../sessions/copies.js";
import { GameSession } from "../../sessions/game-session.js";
import { freshMetadata, type SaveMetadata } from "../../sessions/metadata.js";
import { openSave } from "../../sessions/saved-game.js";
import { BrowserStore, unstoredGame } from "./browser-store.js";
import {
  type CommandLog,
  type CommandLogName,
  logNames,
  readCommandLog,
  trimCommandLog,
} from "./command-log.js";
import { database, isKept, type StoredGame } from "./database.js";
import { gzip } from "./gzip.js";

/** It never rejects. A command log whose game cannot be read now is left for later. */
export async function recoverCommandLogs(): Promise<void> {
  for (const name of logNames()) {
    if (!unstoredGame(name.key)) {
      await recover(name).catch(() => undefined);
    }
  }
}

/** Throws a BarrowError for a save that cannot be read. */
export function reopen({ save, recording }: StoredGame): GameSession {
  const saved = openSave(save);
  // A migration changes the position, and a download must still be known to follow what is stored.
  const metadata = saved.migratedFrom === undefined ? metadataOf(saved) : resumedMetadata(saved);
  return GameSession.resume(gzip, saved, metadata, [recordingIn(recording, gzip)]);
}

async function recover(name: CommandLogName): Promise<void> {
  const log = readCommandLog(name);
  // A game that parts from another tab's goes on under its writer's name.
  const key = (await isKept(name.writer)) ? name.writer : name.key;
  const stored = await (await database()).get("saves", key);
  const latest = stored && reopen(stored);
  const isAtLatest = log.some(([after]) => latest?.isAt(after));
  const base = isAtLatest ? latest : await rewound(key, log, latest);
  if (base) {
    const revision = isAtLatest ? stored?.revision : undefined;
    const store = new BrowserStore(base, { key, revision, writer: name.writer });
    store.catchUp(log);
    await store.save();
    if (store.writeError) {
      return;
    }
  }
  trimCommandLog(name, log);
}

/** The game where the command log parts from what is stored. Nothing, if it does not. */
async function rewound(
  key: string,
  log: CommandLog,
  latest?: GameSession,
): Promise<GameSession | undefined> {
  const bytes = latest?.recorder.toBytes() ?? (await (await database()).get("recordings", key));
  const recording = recordingIn(bytes, gzip);
  const commands = new Map(log);
  const fork =
    recording &&
    [...bookmarksIn(recording)].find(({ before: { hash }, entry }) => {
      return commands.has(hash) && commands.get(hash) !== commandIn(entry);
    });
  const run = fork && (await runAt(recording, fork.before));
  if (!run) {
    return undefined;
  }
  const metadata = latest?.metadata ?? (await metadataOfFinished(key, recording));
  return GameSession.resume(gzip, { run }, { ...metadata, bookmark: fork.before }, [recording]);
}

async function metadataOfFinished(key: string, { header }: Recording): Promise<SaveMetadata> {
  const score = scoreInText((await (await database()).get("scores", key)) ?? "");
  const { marks, bots } = typeof score === "string" ? { marks: ["seed"], bots: [] } : score;
  return { ...freshMetadata(header.id ?? key, marks.includes("seed")), bots };
}
