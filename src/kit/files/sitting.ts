// The start of a sitting: a game's notes and recording are begun, or taken up from its save.

import type { Run } from "../../engine/run.js";
import { Recorder } from "../recordings/recorder.js";
import { recordingIn } from "../recordings/recording.js";
import { notesToGoOn } from "../sessions/copies.js";
import { freshNotes, type Notes, PROGRAM } from "../sessions/notes.js";
import type { SavedGame } from "../sessions/saved-game.js";
import { freshId } from "../start.js";
import { truePath } from "./files.js";
import { gzip } from "./gzip.js";
import { type OvertakenSave, overtakenSave } from "./overtaken.js";
import { findRecording } from "./recordings.js";
import type { SaveFile } from "./save-file.js";

export interface NewGame {
  readonly run: Run;
  readonly isSeedChosen: boolean;
}

/** What the player has asked for. */
export interface Places {
  /** Claimed already. Without it, a person at a terminal gets a save in the home folder. */
  readonly saveFile?: SaveFile | undefined;
  readonly recordFile?: string | undefined;
}

export interface Sitting extends Places {
  /** The built-in bot that plays, if one does. */
  readonly bot?: string | undefined;
  readonly isAtTerminal: boolean;
}

interface Papers {
  readonly notes: Notes;
  readonly recorder: Recorder;
  readonly overtaken?: OvertakenSave | undefined;
}

export function takeUp(game: NewGame | SavedGame, sitting: Sitting): Papers {
  const run = game.run;
  const { notes, ...papers } =
    "isSeedChosen" in game ? begin(run, game.isSeedChosen, sitting) : goOn(game, sitting);
  const bot = sitting.bot ?? (sitting.isAtTerminal ? undefined : PROGRAM);
  const joins = bot !== undefined && run.frame.status === "playing" && !notes.bots.includes(bot);
  const bots = joins ? [...notes.bots, bot] : notes.bots;
  const recordFile = sitting.recordFile ? truePath(sitting.recordFile) : notes.recordFile;
  return { notes: { ...notes, bots, recordFile }, ...papers };
}

function begin(run: Run, isSeedChosen: boolean, { bot }: Sitting): Papers {
  const notes = freshNotes(freshId(), isSeedChosen);
  return { notes, recorder: Recorder.begin(gzip, run, { id: notes.id, bot: bot ?? null }) };
}

function goOn(saved: SavedGame, { saveFile, recordFile }: Sitting): Papers {
  const { run, carried = "" } = saved;
  const notes = notesToGoOn(saved);
  const files = [notes.recordFile, saveFile?.recordingSoFar, recordFile];
  const recordings = files.map((file) => (file ? findRecording(file) : undefined));
  const own = recordingIn(Buffer.from(carried, "base64"), gzip);
  const found = [own, ...recordings].filter((recording) => recording !== undefined);
  const recorder = Recorder.resume(gzip, run, { ...notes, found });
  const overtaken = saveFile && overtakenSave(saved, saveFile);
  // A save may come from anyone, so the file that it names is written only if it holds this game.
  const isStillOurs = recordings[0]?.header.id === notes.id;
  return {
    notes: isStillOurs ? notes : { ...notes, recordFile: null },
    recorder: overtaken ? recorder.after(overtaken.recording, run) : recorder,
    overtaken,
  };
}
