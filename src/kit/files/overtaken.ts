// The save that stays under Continue when its game goes to the page, and comes back in another file.
import { BarrowError } from "../../engine/errors.js";
import type { Recording } from "../recordings/recording.js";
import { follows, notesOf } from "../sessions/copies.js";
import type { SavedGame } from "../sessions/saved-game.js";
import { findRecording } from "./recordings.js";
import type { SaveFile } from "./save-file.js";
import { freshSaveFile, lookInto } from "./saves.js";

export interface OvertakenSave {
  readonly file: SaveFile;
  readonly recording: Recording | undefined;
  /** Takes it from under Continue, unless it has been played since. */
  retire(): void;
}

/** None for a copy that has not moved yet: that is a player trying another way, who wants both. */
export function overtakenSave(saved: SavedGame, playedIn: SaveFile): OvertakenSave | undefined {
  const file = freshSaveFile(saved.run.setup.game, notesOf(saved).id);
  const positionIn = (): number | undefined => {
    const earlier = lookInto(file);
    const isEarlier = !(earlier instanceof BarrowError) && follows(saved, earlier);
    return isEarlier ? earlier.position : undefined;
  };
  const position = file.exists && file.name !== playedIn.name ? positionIn() : undefined;
  if (position === undefined || position === saved.position) {
    return undefined;
  }
  const retire = (): void => {
    if (!file.isInUse && positionIn() === position) {
      file.retire();
    }
  };
  return { file, recording: findRecording(file.recordingSoFar), retire };
}
