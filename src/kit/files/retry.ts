// On Windows a file cannot be renamed or deleted while a virus scanner, an indexer or a backup has it open.

const IN_USE = ["EPERM", "EACCES", "EBUSY"];

/** Short in all, since play waits for them. */
const PAUSES_MILLISECONDS = [10, 20, 40, 80, 160, 320];

export function retryWhileInUse(action: () => void): void {
  for (const pause of process.platform === "win32" ? PAUSES_MILLISECONDS : []) {
    try {
      action();
      return;
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? "")) {
        throw error;
      }
      sleep(pause);
    }
  }
  action();
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
