// A save's file as a game, with the same refusals in every front end.

import type { Run } from "../../engine/run.js";
import { saveWithNotes } from "../../engine/run.js";
import { badSave, damagedSave, readSave, SAVE_FORMAT } from "../../engine/save.js";
import { gameOf } from "../games.js";
import { RECORDING_FORMAT } from "../recordings/chunks.js";
import type { Recorder } from "../recordings/recorder.js";
import { resume } from "../start.js";
import { type Notes, readNotes } from "./notes.js";

export interface SavedGame {
  readonly run: Run;
  /** A save that the library made has none. */
  readonly notes: Notes | undefined;
  /** The recording that a download has in it, in base64. */
  readonly carried?: string | undefined;
}

export function saveText(run: Run, notes: Notes, { bookmark }: Recorder): string {
  return `${JSON.stringify(saveWithNotes(run, { ...notes, bookmark }))}\n`;
}

/** Throws a BarrowError, also for a save of another game than `game`. */
export function openSave(text: string, game?: string): SavedGame {
  const save = readSave(parse(text));
  const run = resume(save);
  const found = run.setup.game;
  if (game !== undefined && found !== game) {
    const titles = `${gameOf(found).title}, not of ${gameOf(game).title}`;
    throw badSave(`this is a save of ${titles}. "barrow ${found}" plays it.`);
  }
  const notes = readNotes(save.notes);
  return {
    run: run,
    notes: notes && { ...notes, recording: undefined },
    carried: notes?.recording,
  };
}

/** Nothing, for a file that never was a save. */
function parse(text: string): unknown {
  if (text.startsWith(RECORDING_FORMAT)) {
    throw badSave('this is a recording, not a save. "barrow replay" shows it.');
  }
  const opening = `{"format":"${SAVE_FORMAT}"`;
  if (!text.includes(`"${SAVE_FORMAT}"`) && !opening.startsWith(text)) {
    return undefined;
  }
  try {
    return JSON.parse(text);
  } catch {
    throw damagedSave(/\}\s*$/.test(text) ? "it is not sound JSON" : "it is cut short");
  }
}
