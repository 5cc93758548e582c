// Recordings of an agent's games. Only the commands are kept during play, so that a game can be copied
// or wound back, and is still recorded whole.
import fs from "node:fs";
import path from "node:path";
import type { Setup } from "../../../engine/game.js";
import { type Run, startRun } from "../../../engine/run.js";
import { gzip } from "../../../kit/files/gzip.js";
import { RECORDING_SUFFIX } from "../../../kit/files/recordings.js";
import { gameOf } from "../../../kit/games.js";
import { Recorder } from "../../../kit/recordings/recorder.js";
import { writeRecording } from "../../../kit/simulation/recordings.js";

const PLAYER_NAME = "agent";

export interface History {
  /** Where the commands begin, if that is not the start of the game. It is never played on. */
  readonly from?: Run | undefined;
  readonly commands: string[];
}

export function record(folder: string, setup: Setup, { from, commands }: History): void {
  const run = from?.clone() ?? startRun(gameOf(setup.game), setup);
  const begin = from ? Recorder.beginAtSave : Recorder.begin;
  const recorder = begin(gzip, run, { id: null, bot: PLAYER_NAME });
  for (const command of commands) {
    recorder.record(command, run.send(command));
  }
  writeRecording(claimFile(folder, `${setup.game}-${setup.seed}`), recorder.toBytes());
}

/** A seed may be played again, also by another process, and no recording is written over. */
function claimFile(folder: string, name: string): string {
  for (let number = 1; ; number++) {
    const file = path.join(folder, name + (number > 1 ? `-${number}` : "") + RECORDING_SUFFIX);
    try {
      fs.writeFileSync(file, "", { flag: "wx" });
      return file;
    } catch (error) {
      // Any other failure comes again when the recording is written, and is worded there.
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") {
        return file;
      }
    }
  }
}
