// When and how a game in play reaches the disk.
import type { Draft } from "./draft.js";
import type { GrowingRecording } from "./recordings.js";
import type { SaveFile } from "./save-file.js";
import type { Troubles } from "./troubles.js";

/** From a command to its save. With the time that the disk takes, a kill loses under a second. */
const DELAY_MILLISECONDS = 300;

const CANNOT_SAVE = "The game cannot be saved to";
export const CANNOT_RECORD = "The recording cannot be written to";

interface Belongings {
  readonly saveFile: SaveFile | undefined;
  readonly recordings: readonly GrowingRecording[];
  saveText(): string;
}

export class Autosave {
  readonly #belongings: Belongings;
  readonly #troubles: Troubles;
  #timer: NodeJS.Timeout | undefined;
  /** The save that is on its way to the disk. */
  #draft: Draft | undefined;
  #hasChangedSinceDraft = false;

  constructor(belongings: Belongings, troubles: Troubles) {
    this.#belongings = belongings;
    this.#troubles = troubles;
  }

  /** Call it after each command. It sets no timer otherwise, so an idle game costs nothing. */
  soon(): void {
    if (this.#draft) {
      this.#hasChangedSinceDraft = true;
    } else {
      this.#timer ??= setTimeout(() => this.#saveInBackground(), DELAY_MILLISECONDS);
    }
  }

  /** True if there is now a save of the game as it stands. */
  now(): boolean {
    const draft = this.#write();
    return draft !== undefined && this.#commit(draft);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#draft?.discard();
    this.#timer = undefined;
    this.#draft = undefined;
    this.#hasChangedSinceDraft = false;
  }

  /** Only the wait for the disk is slow, and that is left to other threads. */
  async #saveInBackground(): Promise<void> {
    const draft = this.#write();
    if (!draft) {
      return;
    }
    this.#draft = draft;
    await Promise.all([draft, ...this.#belongings.recordings].map((file) => file.flush()));
    // Otherwise a later save has overtaken it.
    if (this.#draft === draft) {
      this.#draft = undefined;
      this.#commit(draft);
      if (this.#hasChangedSinceDraft) {
        this.soon();
      }
    }
  }

  /** The recordings are written before the draft is committed, so they are never behind the save. */
  #write(): Draft | undefined {
    const { saveFile, recordings, saveText } = this.#belongings;
    let draft: Draft | undefined;
    this.cancel();
    try {
      draft = saveFile?.draft(saveText());
    } catch (error) {
      this.#troubles.add(CANNOT_SAVE, saveFile?.name ?? "", error);
    }
    // The save's own recording is of no use without it.
    const wanted = recordings.filter(({ file }) => draft || file !== saveFile?.recordingSoFar);
    for (const recording of wanted) {
      this.#troubles.attempt(CANNOT_RECORD, recording.file, () => recording.catchUp());
    }
    return draft;
  }

  #commit(draft: Draft): boolean {
    const { saveFile } = this.#belongings;
    return this.#troubles.attempt(CANNOT_SAVE, saveFile?.name ?? "", () => {
      saveFile?.replaceWith(draft);
    });
  }
}
