// No write fails silently, and none destroys a good file.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { BARROW, folderWith, linesOf, ROOT, TINY_MAP } from "../../support/command.js";
import { filesIn } from "../../support/stored.js";

const STORED = path.join(ROOT, "test", "fixtures", "format-1");
const TOO_LOW = "the limit on the size of files (ulimit -f) is too low";

/** `barrow` is a command in the script. Its "ulimit -f" counts blocks of 512 bytes. */
function shell(script, cwd, home = cwd) {
  const env = { ...process.env, BARROW_HOME: home, NODE: process.execPath, BARROW };
  const args = ["-c", `barrow() { "$NODE" "$BARROW" "$@"; }; ${script}`];
  return spawnSync("sh", args, { cwd, env, input: "", encoding: "utf8", timeout: 60_000 });
}

const read = (folder, name) => fs.readFileSync(path.join(folder, name), "utf8");

describe("standard output", () => {
  test.each([
    "--version",
    "help sim doom",
    "map new --seed 1",
    "map check tiny --json",
    "content rogue",
    "settings",
    "odds small",
    "scores --json",
    "sim small --games 2 --json",
    "rogue --seed 1 --json",
    "small --seed 1 --plain",
    "replay gmxb6m5 --verify",
    "web --out /dev/stdout",
  ])("of %s fails with the cause when it is cut", (command) => {
    // One byte fits, so the first write is short and not refused.
    const folder = folderWith({ out: "x".repeat(511), tiny: TINY_MAP });
    const { status, stderr } = shell(`ulimit -f 1; barrow ${command} >> out`, folder, STORED);
    expect(linesOf(stderr).at(-1)).toBe(`barrow: cannot write to standard output: ${TOO_LOW}`);
    expect(status).toBe(1);
  });

  test.runIf(fs.existsSync("/dev/full"))("on a full disk says so", () => {
    expect(shell("barrow content small > /dev/full", folderWith())).toMatchObject({
      status: 1,
      stderr: "barrow: cannot write to standard output: the disk is full\n",
    });
  });
});

test("a trace that is cut fails, and the results say why", () => {
  const script = "ulimit -f 1; barrow sim small --games 1 --trace 2> trace";
  const { status, stdout } = shell(script, folderWith());
  expect(stdout).toContain(`The trace is cut short: ${TOO_LOW}.`);
  expect(status).toBe(1);
});

test.each([
  ["web --out old.html", "old.html"],
  ["web --out new.html"],
  ["sim small --games 2 --report old.html", "old.html"],
  ["sim small --games 1 --bot random --record .", "small-random-1.rec"],
  ["settings --create"],
])("%s leaves the folder as it was when it fails", (command, name) => {
  const old = "barrow-recording 1\n";
  const files = name ? { [name]: old } : {};
  const folder = folderWith(files);
  const { status, stderr } = shell(`ulimit -f 1; barrow ${command}`, folder);
  expect(stderr).toContain(TOO_LOW);
  expect(status).toBe(1);
  expect(filesIn(folder).map((file) => [file, read(folder, file)])).toEqual(Object.entries(files));
});

test("a recording that outgrows its room is left with no torn tail", () => {
  const folder = folderWith();
  const full = shell("barrow doom --seed 1 --record whole", folder);
  expect(full.status).toBe(0);
  const blocks = Math.ceil(fs.statSync(path.join(folder, "whole")).size / 512);
  const play = `seq 3000 | (ulimit -f ${blocks}; barrow doom --seed 1 --record cut)`;
  expect(shell(play, folder).stderr).toContain(`cut: ${TOO_LOW}`);
  expect(shell("barrow replay cut --verify", folder).stderr).toContain("it is unfinished");
});

test("a recording is replaced only by a whole one", () => {
  const folder = folderWith();
  const play = (seed) => `barrow doom --seed ${seed} --bot explorer --record a.rec`;
  shell(play(1), folder);
  const old = read(folder, "a.rec");
  for (const blocks of [0, 2]) {
    const { status, stderr } = shell(`ulimit -f ${blocks}; ${play(2)}`, folder);
    expect(stderr).toContain(`a.rec: ${TOO_LOW}`);
    expect([status, filesIn(folder), read(folder, "a.rec")]).toEqual([1, ["a.rec"], old]);
  }
  expect([shell(play(2), folder).status, filesIn(folder)]).toEqual([0, ["a.rec"]]);
  expect(read(folder, "a.rec")).not.toBe(old);
});

describe("a page", () => {
  // Not `toBe`, which would print both pages.
  const isThePage = (folder, name) => read(folder, name) === read(ROOT, "dist/page.html");

  test("is written through a link, also to a new file, and keeps its permissions", () => {
    const folder = folderWith({ "site/old.html": "old" });
    const links = "ln -s site/old.html a.html; ln -s site/new.html b.html; chmod 640 a.html";
    shell(`${links}; barrow web --out a.html; barrow web --out b.html`, folder);
    expect(isThePage(folder, "site/old.html")).toBe(true);
    expect(isThePage(folder, "site/new.html")).toBe(true);
    expect(fs.statSync(path.join(folder, "site/old.html")).mode & 0o777).toBe(0o640);
  });

  test.each([
    ["a pipe", "barrow web --out /dev/stdout | cat > got"],
    ["redirected output", "barrow web --out /dev/stdout > got"],
    ["a FIFO", "mkfifo fifo; cat fifo > got & barrow web --out fifo; wait"],
    ["an open file", "exec 3> held 4< held; barrow web --out /dev/fd/3; cat <&4 > got"],
    ["a file of two names", "yes | head -c 2000000 > got; ln got a.html; barrow web --out a.html"],
  ])("is written whole to %s", (_, script) => {
    const folder = folderWith();
    shell(script, folder);
    expect(isThePage(folder, "got")).toBe(true);
  });

  test.each([10, 5000])("of %d bytes that is written in place is put back", (size) => {
    const folder = folderWith({ "a.html": "x".repeat(size) });
    const { stderr } = shell("ln a.html twin; ulimit -f 1; barrow web --out a.html", folder);
    expect(stderr).toBe(`barrow: cannot write the page a.html: ${TOO_LOW}\n`);
    expect(read(folder, "a.html")).toBe("x".repeat(size));
  });
});
