import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { barrow, folderWith, jsonLinesOf, linesOf, TINY_MAP } from "../../../support/command.js";

const WINNING = "MOVE E\nPICKUP\nMOVE E\nQUIT\n";
const NAMELESS = TINY_MAP.replace("name: Tiny\n", "");
const BROKEN = TINY_MAP.replace("G", "?");
const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

const within = (files, line, input) => barrow(line.split(" "), input, { cwd: folderWith(files) });

describe("map check", () => {
  test.runIf(process.platform === "linux")("names the cause if a file's name is not UTF-8", () => {
    const cwd = folderWith();
    fs.writeFileSync(Buffer.from(path.join(cwd, "café.txt"), "latin1"), TINY_MAP);
    expect(barrow(["map", "check", "."], "", { cwd }).stdout).toContain("name is not in UTF-8");
  });

  test("gives each problem's place, and fails if any map has an error", () => {
    const { stdout, status } = within(
      { "a.txt": TINY_MAP, "b.txt": BROKEN },
      "map check a.txt b.txt",
    );
    expect(linesOf(stdout)).toEqual([
      'a.txt: ok: "Tiny", 5 by 3, 1 gold (1 to win), 1 exit',
      expect.stringMatching(/^b\.txt:4:3: error: unknown tile "\?"/),
      expect.stringMatching(/^b\.txt: warning: the map has 0 gold/),
      "2 maps checked: 1 broken.",
    ]);
    expect(status).toBe(1);
  });

  test("--json gives a line a map, for every file of a folder in order", () => {
    const files = { "m/10": TINY_MAP, "m/9.map": PNG, "m/.hidden": "", "m/deeper/x": "" };
    const [binary, tiny, ...more] = jsonLinesOf(within(files, "map check --json m").stdout);
    const facts = { name: "Tiny", win: 1, width: 5, height: 3, gold: 1, exits: 1 };
    expect(tiny).toEqual({ file: path.join("m", "10"), ok: true, ...facts, problems: [] });
    expect(binary).toMatchObject({ ok: false, problems: [{ level: "error", code: "unreadable" }] });
    expect(more).toEqual([]);
  });

  test("a warning passes, unless --strict", () => {
    expect(within({ a: NAMELESS }, "map check a").status).toBe(0);
    const { status, stdout } = within({ a: NAMELESS }, "map check --strict --json a");
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { ok: false, problems: [{ level: "error" }] },
    ]);
  });

  test("a huge file is refused", () => {
    const cwd = folderWith({ huge: "" });
    fs.truncateSync(path.join(cwd, "huge"), 2 ** 28);
    expect(barrow(["map", "check", "huge"], "", { cwd }).stdout).toContain("limit of 16 MB");
  });

  test.skipIf(process.platform === "win32")("an endless file is refused", () => {
    expect(barrow(["map", "check", "/dev/zero"]).stdout).toContain("limit of 16 MB");
  });

  test("the largest map is read", () => {
    const rows = ["GE".padEnd(2000, "."), ...Array(1999).fill(".".repeat(2000))];
    expect(within({ big: rows.join("\n") }, "map check big").stdout).toContain("2000 by 2000");
  });
});

describe("doom --map", () => {
  test("plays a file, with its warnings on standard error", () => {
    const files = { a: Buffer.from(`\uFEFF${NAMELESS}`, "utf16le") };
    const { stdout, stderr, status } = within(files, "doom --map a", WINNING);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^(SUCCESSFUL\n){3}WIN.*\n$/)]);
    expect(stderr).toContain('a: warning: the map has no name, so it is called "a"');
  });

  test("takes a built-in name", () => {
    expect(within({}, "doom --map example", "HELLO\n").stdout).toBe("Gold to win: 2\n");
  });

  test.each([
    ["--map gone.txt", "gone.txt: error: there is no such file"],
    ["--map exmaple", "no such built-in map (lesson, example, "],
    ["--map a.png", "a.png: error: this is not a plain text file"],
    ["--map bad/a", "a:4:3: error: unknown tile"],
    ["--map bad", "--maps takes a folder"],
    ["--maps gone", "gone: error: there is no such file or folder"],
    ["--maps a.png", "this is a file, not a folder"],
    ["--maps empty", "empty: error: there are no map files"],
    ["--maps bad", "every map in this folder is broken"],
  ])("%s fails with its cause and place", (flags, message) => {
    const files = { "a.png": PNG, "bad/a": BROKEN, "empty/.keep": "" };
    const { status, stdout, stderr } = within(files, `doom ${flags}`);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

describe("doom --maps", () => {
  const files = { "m/a.txt": BROKEN, "m/b.txt": TINY_MAP };

  test.each(["2", "tiny", "b.txt", "b", "1\nnope\n3\n\n2"])(
    "the answer %j picks a map",
    (answer) => {
      const { stdout, stderr } = within(files, "doom --maps m", `${answer}\n${WINNING}`);
      expect(stderr).toContain("1. a.txt [broken] line 4, column 3: unknown tile");
      expect(stderr).toContain("2. Tiny (b.txt)");
      expect(stdout).toMatch(/^(SUCCESSFUL\n){3}WIN/);
    },
  );

  test("the end of input ends the menu", () => {
    expect(within(files, "doom --maps m")).toMatchObject({ status: 0, stdout: "" });
  });
});

test.each(["map check m", "map check --json m", "doom --maps m"])(
  "control characters in a name never come out of %j",
  (line) => {
    const files = { "m/a": TINY_MAP.replace("Tiny", "A\x1b]0;x\x07\x9bB") };
    const { stdout, stderr } = within(files, line, "1\n");
    expect(stdout + stderr).toContain("A\\u001b]0;x\\u0007\\u009bB");
    expect(stdout + stderr).toMatch(/^[ -~\n]+$/);
  },
);
