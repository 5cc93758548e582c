// One process to a save. A lock is an empty file whose name says who holds it, so it needs no room on
// the disk, cannot be half written, and is never taken over: a dead process's is only swept away.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { namesIn } from "./files.js";
import { makeFolder, retryWhileInUse, sleep } from "./safe-write.js";

/** Two processes that try at the same moment both step back, and then try again. */
const TRIES = 5;
const LONGEST_STEP_BACK_MILLISECONDS = 30;

const held = new Set<string>();

interface Holder {
  readonly pid: number;
  readonly lock: string;
}

/** Gives the holder, if it is another. Throws if the folder cannot be written. */
export function takeLock(file: string): Holder | undefined {
  const own = ownLock(file);
  for (let triesLeft = TRIES; !held.has(own); triesLeft--) {
    const holder = holderOf(file);
    if (holder) {
      return holder;
    }
    makeFolder(path.dirname(file));
    fs.closeSync(fs.openSync(own, "wx"));
    const rival = livingLocks(file).find(({ lock }) => lock !== own);
    if (!rival) {
      hold(own);
      break;
    }
    retryWhileInUse(() => fs.rmSync(own));
    if (triesLeft === 0) {
      return rival;
    }
    sleep(Math.random() * LONGEST_STEP_BACK_MILLISECONDS);
  }
  return undefined;
}

export function releaseLock(file: string): void {
  release(ownLock(file));
}

/** A suspended process is still a holder. */
export function holderOf(file: string): Holder | undefined {
  return livingLocks(file)[0];
}

/** Of a folder's names, those that have a lock among them. Its process may be gone. */
export function namesWithLocks(names: readonly string[]): Set<string> {
  return new Set(names.flatMap((name) => /^.*(?=\.lock-\d+-\d+$)/.exec(name) ?? []));
}

function ownLock(file: string): string {
  return `${file}.lock-${process.pid}-${startTimeOf(process.pid) ?? 0}`;
}

function hold(lock: string): void {
  if (held.size === 0) {
    process.on("exit", releaseAll);
  }
  held.add(lock);
}

function release(lock: string): void {
  if (held.delete(lock)) {
    sweep(lock);
  }
  if (held.size === 0) {
    process.off("exit", releaseAll);
  }
}

function releaseAll(): void {
  held.forEach(release);
}

function livingLocks(file: string): Holder[] {
  const prefix = `${path.basename(file)}.lock-`;
  return namesIn(path.dirname(file)).flatMap((name) => {
    const owner = name.startsWith(prefix) && /^([1-9]\d*)-(\d+)$/.exec(name.slice(prefix.length));
    if (!owner) {
      return [];
    }
    const holder = { pid: Number(owner[1]), lock: path.join(path.dirname(file), name) };
    if (isAlive(holder, owner[2])) {
      return [holder];
    }
    sweep(holder.lock);
    return [];
  });
}

/** Process ids are used again, so the id alone is not enough. */
function isAlive({ pid, lock }: Holder, startTime: string | undefined): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    // It belongs to another user.
    if ((error as NodeJS.ErrnoException).code !== "EPERM") {
      return false;
    }
  }
  const actualStart = startTimeOf(pid);
  if (actualStart !== undefined) {
    return actualStart === startTime;
  }
  const made = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return made > Date.now() - os.uptime() * 1000;
}

/** When the process started, where Linux says so. One that is dead but not yet reaped has no such time. */
function startTimeOf(pid: number): string | undefined {
  const FIELDS_FROM_STATE_TO_START = 19;
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "" : fields[FIELDS_FROM_STATE_TO_START];
  } catch {
    return undefined;
  }
}

function sweep(lock: string): void {
  try {
    fs.rmSync(lock, { force: true });
  } catch {
    // Its process is gone or going, so it blocks nobody.
  }
}
