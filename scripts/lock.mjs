import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Runs `work` while holding a file that names this process. A lock whose process is gone is taken over.
 * @param {string} file
 * @param {() => void} work
 */
export async function withLock(file, work) {
  let announced = false;
  while (!tryLock(file)) {
    if (!announced) {
      console.error(`barrow: waiting for the process named in ${file}...`);
      announced = true;
    }
    await sleep(200);
  }
  try {
    work();
  } finally {
    fs.rmSync(file, { force: true });
  }
}

/** @param {string} file */
function tryLock(file) {
  if (isAbandoned(file)) {
    fs.rmSync(file, { force: true });
  }
  try {
    fs.writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") {
      return false;
    }
    throw error;
  }
}

/** @param {string} file */
function isAbandoned(file) {
  try {
    const holder = Number(fs.readFileSync(file, "utf8"));
    if (!holder) {
      // Its maker has not written its id yet, or never will.
      return Date.now() - fs.statSync(file).mtimeMs > 5000;
    }
    process.kill(holder, 0);
    return holder === process.pid;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return error instanceof Error && "code" in error ? error.code : undefined;
}
