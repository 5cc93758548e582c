// Replacing a file where the system is in the way.
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { writeOutputFile } from "../../../src/kit/files/output-file.js";
import { writeSafely } from "../../../src/kit/files/safe-write.js";
import { folderWith } from "../../support/command.js";
import { filesIn, keep, send } from "../../support/stored.js";

afterEach(() => vi.restoreAllMocks());

/** The next `times` renames fail. */
function refuseRenames(platform, code, times) {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  const rename = vi.spyOn(fs, "renameSync");
  for (let count = 0; count < times; count++) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  return rename;
}

const oldFile = () => path.join(folderWith({ file: "old" }), "file");

test.each(["EPERM", "EBUSY", "EACCES"])("on Windows a rename is tried again after %s", (code) => {
  const file = oldFile();
  refuseRenames("win32", code, 2);
  writeSafely(file, "new");
  expect(fs.readFileSync(file, "utf8")).toBe("new");
});

test.each([
  ["win32", "EBUSY", 7],
  ["win32", "ENOSPC", 1],
  ["linux", "EPERM", 1],
])("on %s, %s is given up after %d tries, and the old file stands", (platform, code, tries) => {
  const file = oldFile();
  const rename = refuseRenames(platform, code, 100);
  expect(() => writeSafely(file, "new")).toThrow(code);
  expect(rename).toHaveBeenCalledTimes(tries);
  expect(fs.readFileSync(file, "utf8")).toBe("old");
  expect(filesIn(path.dirname(file))).toEqual(["file"]);
});

test("a page that cannot be replaced, as one mounted in a container, is written in place", () => {
  const file = oldFile();
  refuseRenames("linux", "EBUSY", 1);
  writeOutputFile(file, "é");
  expect(fs.readFileSync(file, "utf8")).toBe("é");
  expect(filesIn(path.dirname(file))).toEqual(["file"]);
});

test("a save keeps its link and its permissions", () => {
  const folder = folderWith();
  const [link, file] = ["link", "file"].map((name) => path.join(folder, name));
  fs.symlinkSync("file", link);
  send(keep(link, start("doom", { seed: 1 })), ["look"]).close();
  fs.chmodSync(file, 0o600);
  send(keep(link), ["look"]).close();
  expect(JSON.parse(fs.readFileSync(file, "utf8")).frame.turn).toBe(2);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});
