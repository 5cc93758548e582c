// The player's progress, in the home folder.
import fs from "node:fs";
import path from "node:path";
import { causeOfWriteFailure, kindOf, truePath } from "../../../kit/files/files.js";
import { homeFolder } from "../../../kit/files/home.js";
import { releaseLock, takeLock } from "../../../kit/files/lock.js";
import { sleep, writeSafely } from "../../../kit/files/safe-write.js";
import { readTextFile } from "../../../kit/files/text-file.js";
import { MAX_PROGRESS_BYTES, OVER_LIMIT } from "../play/progress/format.js";
import { type ProgressStorage, ProgressStore } from "../play/progress/store.js";

/** Another game holds the lock only while it writes. Play waits for it, so not for long. */
const LOCK_TRIES = 25;
const LOCK_PAUSE_MILLISECONDS = 20;

const stores = new Map<string, ProgressStore>();

/** Add to it only for a person at a terminal: a game whose input is not one stores nothing. */
export function progressFile(): ProgressStore {
  const file = truePath(path.join(homeFolder(), "progress.json"));
  const store = stores.get(file) ?? new ProgressStore(storageIn(file), () => new Date());
  if (stores.size === 0) {
    process.once("exit", tryFailedWritesAgain);
  }
  stores.set(file, store);
  return store;
}

function tryFailedWritesAgain(): void {
  for (const store of stores.values()) {
    if (store.problem) {
      store.add({});
    }
  }
}

function storageIn(file: string): ProgressStorage {
  return {
    name: file,
    remedy: "Move it away to start afresh.",
    read() {
      if (kindOf(file) === "other") {
        return { message: "this is a device or a pipe, not a file" };
      }
      return fs.existsSync(file)
        ? readTextFile(file, MAX_PROGRESS_BYTES, OVER_LIMIT)
        : { text: "" };
    },
    update(next) {
      try {
        if (!waitForLock(file)) {
          return "another game is writing it";
        }
        const text = next();
        if (text !== undefined) {
          writeSafely(file, text);
        }
        return undefined;
      } catch (error) {
        return causeOfWriteFailure(error);
      } finally {
        releaseLock(file);
      }
    },
  };
}

function waitForLock(file: string): boolean {
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    if (!takeLock(file)) {
      return true;
    }
    sleep(LOCK_PAUSE_MILLISECONDS);
  }
  return false;
}
