import fs from "node:fs";
import { decodeText } from "./decode.js";

const CHUNK_BYTES = 64 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EACCES: "there is no permission to read it",
  EPERM: "there is no permission to read it",
  EISDIR: "this is a folder, not a file",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
};

/** Why a file could not be read, in plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** A user's text file, or why it cannot be had. `overLimit` is the message for one that is too large. */
export function readTextFile(
  file: string,
  limit: number,
  overLimit: string,
): { text: string } | { code: "too-large" | "unreadable"; message: string } {
  try {
    const bytes = readUpTo(file, limit);
    return bytes ? { text: decodeText(bytes) } : { code: "too-large", message: overLimit };
  } catch (error) {
    return { code: "unreadable", message: causeOf(error) };
  }
}

/** A file's bytes, or nothing if there are more than `limit`. A pipe or a device may never end. */
function readUpTo(file: string, limit: number): Uint8Array | undefined {
  const descriptor = fs.openSync(file, "r");
  try {
    const chunks: Buffer[] = [];
    const buffer = Buffer.alloc(CHUNK_BYTES);
    const statedSize = fs.fstatSync(descriptor).size;
    let total = 0;
    while (Math.max(statedSize, total) <= limit) {
      const count = fs.readSync(descriptor, buffer);
      if (count === 0) {
        return Buffer.concat(chunks);
      }
      chunks.push(Buffer.from(buffer.subarray(0, count)));
      total += count;
    }
    return undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Follows links. "other" is a pipe, a device or the like. */
export function kindOf(path: string): "file" | "folder" | "other" | "unknown" {
  try {
    const stats = fs.statSync(path);
    if (stats.isDirectory()) {
      return "folder";
    }
    return stats.isFile() ? "file" : "other";
  } catch {
    return "unknown";
  }
}
