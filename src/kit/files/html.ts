import fs from "node:fs";
import path from "node:path";
import { causeOfWriteFailure, kindOf, truePath } from "./files.js";
import { writeOutputFile } from "./output-file.js";

type What = "report" | "page";

function cannotWrite(what: What, file: string, cause: string): Error {
  return new Error(`cannot write the ${what} ${file}: ${cause}`);
}

function attempt(what: What, file: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw cannotWrite(what, file, causeOfWriteFailure(error));
  }
}

/** Called before a long run, so that a slip of the hand costs neither the run nor some other file. */
export function checkHtmlFile(what: What, file: string): void {
  const kind = kindOf(file);
  if (kind === "folder" || file.endsWith("/") || file.endsWith(path.sep)) {
    throw cannotWrite(what, file, "this is a folder");
  }
  if (kind === "file" && !/\.html?$/i.test(file) && fs.statSync(file).size > 0) {
    throw cannotWrite(what, file, "that would replace a file that is not .html");
  }
  const target = kind === "unknown" ? path.dirname(truePath(file)) + path.sep : file;
  attempt(what, file, () => fs.accessSync(target, fs.constants.W_OK));
}

export function writeHtmlFile(what: What, file: string, html: string): void {
  attempt(what, file, () => writeOutputFile(file, html));
}
