// A game as it stood in the course of its recording.

import type { Run } from "../../engine/run.js";
import { readSave } from "../../engine/save.js";
import { gameOf } from "../games.js";
import { prepareAgain, resume, startFrom } from "../start.js";
import { changeBetween } from "./changes.js";
import type { Bookmark } from "./recorder.js";
import type { Recording } from "./recording.js";

/** Nothing, if today's rules do not lead there. Throws a BarrowError if the game cannot be set up. */
export async function runAt(recording: Recording, { entries }: Bookmark): Promise<Run | undefined> {
  const { setup } = recording.header;
  const ours = gameOf(setup.game).rulesVersion;
  let run =
    setup.rulesVersion === ours ? startFrom(await prepareAgain(setup), setup.seed) : undefined;
  // The header is the first.
  let count = 1;
  for (const { command, frame, save, rulesVersion } of recording.steps()) {
    if (save !== undefined) {
      run = rulesVersion === ours ? resume(readSave(save)) : undefined;
    } else if (command !== undefined) {
      run?.send(command);
    }
    if (++count === entries) {
      return run && changeBetween(frame, run.frame) === undefined ? run : undefined;
    }
  }
  return undefined;
}
