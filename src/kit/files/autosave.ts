// When and how a game in play reaches the disk.

import type { GrowingRecording } from "./recordings.js";
import type { PendingFile } from "./safe-write.js";
import type { SaveFile } from "./save-file.js";
import type { WriteErrors } from "./write-errors.js";

/** From a command to its save. With the time that the disk takes, a kill loses under a second. */
const DELAY_MILLISECONDS = 300;

const CANNOT_SAVE = "The game cannot be saved to";
export const CANNOT_RECORD = "The recording cannot be written to";

interface SaveTargets {
  readonly saveFile: SaveFile | undefined;
  readonly recordings: readonly GrowingRecording[];
  saveText(): string;
}

export class Autosave {
  readonly #targets: SaveTargets;
  readonly #errors: WriteErrors;
  #timer: NodeJS.Timeout | undefined;
  /** The save that is on its way to the disk. */
  #pending: PendingFile | undefined;
  #hasChangedSinceWrite = false;

  constructor(targets: SaveTargets, errors: WriteErrors) {
    this.#targets = targets;
    this.#errors = errors;
  }

  /** Call it after each command. It sets no timer otherwise, so an idle game costs nothing. */
  soon(): void {
    if (this.#pending) {
      this.#hasChangedSinceWrite = true;
    } else {
      this.#timer ??= setTimeout(() => this.#saveInBackground(), DELAY_MILLISECONDS);
    }
  }

  /** True if there is now a save of the game as it stands. */
  now(): boolean {
    const pending = this.#write();
    return pending !== undefined && this.#commit(pending);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#pending?.discard();
    this.#timer = undefined;
    this.#pending = undefined;
    this.#hasChangedSinceWrite = false;
  }

  /** Only the wait for the disk is slow, and that is left to other threads. */
  async #saveInBackground(): Promise<void> {
    const pending = this.#write();
    if (!pending) {
      return;
    }
    this.#pending = pending;
    await Promise.all([pending, ...this.#targets.recordings].map((file) => file.flush()));
    // Otherwise a later save has superseded it.
    if (this.#pending === pending) {
      this.#pending = undefined;
      this.#commit(pending);
      if (this.#hasChangedSinceWrite) {
        this.soon();
      }
    }
  }

  /** The recordings are written before the save is committed, so they are never behind the save. */
  #write(): PendingFile | undefined {
    const { saveFile, recordings, saveText } = this.#targets;
    let pending: PendingFile | undefined;
    this.cancel();
    try {
      pending = saveFile?.beginWrite(saveText());
    } catch (error) {
      this.#errors.add(CANNOT_SAVE, saveFile?.name ?? "", error);
    }
    // The save's own recording is of no use without it.
    const wanted = recordings.filter(({ file }) => pending || file !== saveFile?.recordingSoFar);
    for (const recording of wanted) {
      this.#errors.attempt(CANNOT_RECORD, recording.file, () => recording.catchUp());
    }
    return pending;
  }

  #commit(pending: PendingFile): boolean {
    const { saveFile } = this.#targets;
    return this.#errors.attempt(CANNOT_SAVE, saveFile?.name ?? "", () => {
      saveFile?.replaceWith(pending);
    });
  }
}
