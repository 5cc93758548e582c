// Writes to a path that the user gave, which may be a link, a pipe or a device as well as a file.
import fs from "node:fs";
import path from "node:path";
import { truePath } from "./files.js";
import { writeSafely } from "./safe-write.js";

/** Whoever holds the descriptor would not see a file that took its place. */
const DESCRIPTOR = /^\/(dev\/(fd\/|std)|proc\/)/;

/** A file that may be written, and yet not replaced: its folder is closed to us, or it is mounted there. */
const NOT_REPLACEABLE = ["EACCES", "EPERM", "EROFS", "EBUSY", "ENAMETOOLONG"];

/** If it fails, a file is left as it was. */
export function writeOutputFile(file: string, content: string): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    fs.writeFileSync(file, content);
  } else if (old && (old.nlink !== 1 || DESCRIPTOR.test(path.resolve(file)))) {
    overwrite(file, content);
  } else {
    try {
      writeSafely(truePath(file), content);
    } catch (error) {
      if (!old || !NOT_REPLACEABLE.includes((error as NodeJS.ErrnoException).code ?? "")) {
        throw error;
      }
      overwrite(file, content);
    }
  }
}

/** Whether this is where standard output goes, as /dev/stdout is. */
export function isStandardOutput(file: string): boolean {
  if (!fs.existsSync(file)) {
    return false;
  }
  const { dev, ino } = fs.statSync(file, { bigint: true });
  const output = fs.fstatSync(process.stdout.fd, { bigint: true });
  // Windows gives every pipe and device the number 0.
  return ino !== 0n && output.dev === dev && output.ino === ino;
}

/** The old content keeps its room on the disk until the new is whole, so it can always be put back. */
function overwrite(file: string, content: string): void {
  const old = fs.readFileSync(file);
  try {
    fs.writeFileSync(file, content, { flag: "r+" });
  } catch (error) {
    fs.truncateSync(file, old.length);
    fs.writeFileSync(file, old, { flag: "r+" });
    throw error;
  }
  fs.truncateSync(file, Buffer.byteLength(content));
}
