// Begins a session in a terminal, or takes one up from its save and the files beside that.

import { recordingIn } from "../recordings/recording.js";
import { notesToGoOn } from "../sessions/copies.js";
import type { NewGame } from "../sessions/game-session.js";
import { GameSession } from "../sessions/game-session.js";
import { PROGRAM } from "../sessions/notes.js";
import type { SavedGame } from "../sessions/saved-game.js";
import { truePath } from "./files.js";
import { gzip } from "./gzip.js";
import type { OvertakenSave } from "./overtaken.js";
import { overtakenSave } from "./overtaken.js";
import { findRecording } from "./recordings.js";
import type { SaveFile } from "./save-file.js";

/** What the player has asked for. */
export interface SavePaths {
  /** Claimed already. Without it, a person at a terminal gets a save in the home folder. */
  readonly saveFile?: SaveFile | undefined;
  readonly recordFile?: string | undefined;
}

export interface SessionOptions extends SavePaths {
  /** The built-in bot that plays, if one does. */
  readonly bot?: string | undefined;
  readonly isAtTerminal: boolean;
}

interface Opened {
  readonly session: GameSession;
  readonly overtaken?: OvertakenSave | undefined;
}

export function openSession(game: NewGame | SavedGame, options: SessionOptions): Opened {
  const opened =
    "isSeedChosen" in game
      ? { session: GameSession.begin(gzip, game, options.bot) }
      : goOn(game, options);
  const { notes, run } = opened.session;
  const bot = options.bot ?? (options.isAtTerminal ? undefined : PROGRAM);
  const joins = bot !== undefined && run.frame.status === "playing" && !notes.bots.includes(bot);
  opened.session.notes = {
    ...notes,
    bots: joins ? [...notes.bots, bot] : notes.bots,
    recordFile: options.recordFile ? truePath(options.recordFile) : notes.recordFile,
  };
  return opened;
}

function goOn(saved: SavedGame, { saveFile, recordFile }: SessionOptions): Opened {
  const notes = notesToGoOn(saved);
  const files = [notes.recordFile, saveFile?.recordingSoFar, recordFile];
  const recordings = files.map((file) => (file ? findRecording(file) : undefined));
  // A save may come from anyone, so the file that it names is written only if it holds this game.
  const isStillOurs = recordings[0]?.header.id === notes.id;
  const carried = recordingIn(Buffer.from(saved.carried ?? "", "base64"), gzip);
  const own = isStillOurs ? notes : { ...notes, recordFile: null };
  const session = GameSession.resume(gzip, saved, own, [carried, ...recordings]);
  const overtaken = saveFile && overtakenSave(saved, saveFile);
  if (overtaken) {
    session.fillGaps(overtaken.recording);
  }
  return { session, overtaken };
}
