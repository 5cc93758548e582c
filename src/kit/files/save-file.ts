// A save on the disk, with the files that stand beside it.
import fs from "node:fs";
import { BarrowError, inFile } from "../../engine/errors.js";
import { badSave } from "../../engine/save.js";
import { openSave, type SavedGame } from "../sessions/saved-game.js";
import { decodeText, startsAsObject } from "../text/decode.js";
import { kindOf, readStoredFile, refuseAllButFiles, truePath } from "./files.js";
import { holderOf, releaseLock, takeLock } from "./lock.js";
import {
  linkOrCopy,
  PENDING_SUFFIX,
  PendingFile,
  retryWhileInUse,
  writeSafely,
} from "./safe-write.js";

export class SaveFile {
  /** As the player knows it. */
  readonly name: string;
  readonly #file: string;

  constructor(name: string) {
    this.name = name;
    this.#file = truePath(name);
  }

  get exists(): boolean {
    return kindOf(this.#file) !== "unknown";
  }

  get isInUse(): boolean {
    return holderOf(this.#file) !== undefined;
  }

  get recordingSoFar(): string {
    return `${this.#file}.recording-so-far`;
  }

  get #previous(): string {
    return `${this.#file}.previous`;
  }

  /** In the order of their removal, which leaves a sound save wherever it is cut off. */
  get files(): string[] {
    const files = [this.#previous, this.#file, this.recordingSoFar];
    return [...files, ...files.map((file) => file + PENDING_SUFFIX)];
  }

  /** Throws a BarrowError if another process has it. A folder that cannot be written is no bar to play. */
  claim(): void {
    refuseAllButFiles("bad-save", this.name);
    try {
      this.#lock();
    } catch (error) {
      if (error instanceof BarrowError) {
        throw inFile(this.name, error);
      }
    }
  }

  release(): void {
    releaseLock(this.#file);
  }

  /** Throws a BarrowError, also for a save of another game than `game`. */
  read(game?: string): SavedGame {
    return readSavedGame(this.name, game);
  }

  /** The last good copy but one, if there is any. */
  readPrevious(game?: string): SavedGame | undefined {
    try {
      return readSavedGame(this.#previous, game);
    } catch {
      return undefined;
    }
  }

  /** Puts the previous copy in the place of a bad or missing save. Gives the bad one's new name. */
  recover(): string | undefined {
    const kept = this.exists ? this.#setAside() : undefined;
    writeSafely(this.#file, fs.readFileSync(this.#previous));
    return kept;
  }

  beginWrite(text: string): PendingFile {
    this.#lock();
    return new PendingFile(this.#file, text);
  }

  /** At no moment is the save missing or half written. */
  replaceWith(pending: PendingFile): void {
    try {
      fs.rmSync(this.#previous, { force: true });
      linkOrCopy(this.#file, this.#previous);
    } catch {
      // There is no save yet, or no room for a spare. The new save matters more.
    }
    pending.commit();
  }

  remove(): void {
    for (const file of this.files.filter((each) => kindOf(each) === "file")) {
      retryWhileInUse(() => fs.rmSync(file));
    }
  }

  /** Sets it aside with its recording, where only --save finds it. */
  retire(): void {
    const kept = new SaveFile(this.#setAside());
    if (kindOf(this.recordingSoFar) === "file") {
      linkOrCopy(this.recordingSoFar, kept.recordingSoFar);
    }
    this.remove();
  }

  #setAside(): string {
    let kept = `${this.#file}.set-aside`;
    for (let count = 2; fs.existsSync(kept); count++) {
      kept = `${this.#file}.set-aside-${count}`;
    }
    linkOrCopy(this.#file, kept);
    return kept;
  }

  #lock(): void {
    const holder = takeLock(this.#file);
    if (holder) {
      throw badSave(
        `this save is being played by process ${holder.pid}. If that is suspended, "fg" brings it back.`,
      );
    }
  }
}

function readSavedGame(file: string, game: string | undefined): SavedGame {
  refuseAllButFiles("bad-save", file);
  return readStoredFile(file, { code: "bad-save", startsRight: startsAsObject }, (bytes) => {
    return openSave(decodeText(bytes), game);
  });
}
