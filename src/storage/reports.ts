import fs from "node:fs";
import path from "node:path";
import { causeOfWriteFailure, kindOf } from "./files.js";

function cannotWrite(file: string, cause: string): Error {
  return new Error(`cannot write the report ${file}: ${cause}`);
}

function attempt(file: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw cannotWrite(file, causeOfWriteFailure(error));
  }
}

/** Called before a long run, so that a slip of the hand costs neither the run nor some other file. */
export function checkReportFile(file: string): void {
  const kind = kindOf(file);
  if (kind === "folder") {
    throw cannotWrite(file, "this is a folder");
  }
  if (kind === "file" && !/\.html?$/i.test(file) && fs.statSync(file).size > 0) {
    throw cannotWrite(file, "that would replace a file that is not .html");
  }
  const target = kind === "unknown" ? path.dirname(file) + path.sep : file;
  attempt(file, () => fs.accessSync(target, fs.constants.W_OK));
}

export function writeReportFile(file: string, html: string): void {
  attempt(file, () => fs.writeFileSync(file, html));
}
