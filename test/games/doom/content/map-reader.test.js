import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { readMap } from "../../../../src/games/doom/content/map/read.js";
import { decodeText } from "../../../../src/kit/text/decode.js";

const ROWS = ["######", "#.GG.#", "#.GE.#", "######"];
const GRID = ROWS.join("\n");
const HEADER = "name: Café’s Cave\nwin: 2\n";
const FILE = `${HEADER}${GRID}\n`;

/** As in "warning uneven-row 4:6". */
function problemsOf(text) {
  return readMap(text, "maps/a.txt").problems.map(({ level, code, line, column }) => {
    return `${level} ${code}${line ? ` ${line}:${column}` : ""}`;
  });
}

const errorsOf = (text) => problemsOf(text).filter((problem) => problem.startsWith("error"));

test("a tidy map has no problems", () => {
  expect(readMap(FILE)).toMatchObject({
    map: { name: "Café’s Cave", win: 2, rows: ROWS, playerStart: null, botStart: null },
    facts: { width: 6, height: 4, gold: 3, exits: 1 },
    problems: [],
  });
});

describe("the same result", () => {
  const utf16 = Buffer.from(`\uFEFF${FILE}`, "utf16le");

  test.each([
    ["UTF-8", Buffer.from(FILE)],
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${FILE}`)],
    ["Markdown's fences", Buffer.from(`\`\`\`text\r\n${FILE}\`\`\`\r\n`)],
    ["DOS, with its end mark", Buffer.from(`${FILE}\x1a`)],
    ["UTF-16 LE", utf16],
    ["UTF-16 BE", Buffer.from(utf16).swap16()],
    ["Windows-1252", Buffer.from(FILE.replace("’", "\x92"), "latin1")],
  ])("in %s", (_, bytes) => {
    expect(readMap(decodeText(bytes))).toEqual(readMap(FILE));
  });

  test.each([
    ["a BOM left in the text", `\uFEFF${FILE}`],
    ["CRLF", FILE.replaceAll("\n", "\r\n")],
    ["CR", FILE.replaceAll("\n", "\r")],
    ["mixed endings", FILE.replace("\n", "\r").replace("\n", "\r\n")],
    ["blank lines", `\n \n${FILE.replaceAll("\n", "\n\t\n\n")}`],
    ["trailing spaces", FILE.replaceAll("\n", " \t \n")],
    ["an indented file", FILE.replace(/^/gm, "    ")],
    ["a grid indented by tabs", HEADER + GRID.replace(/^/gm, "\t")],
    ["no final newline", FILE.trimEnd()],
    ["no colons", `name Café’s Cave\nwin 2\n${GRID}`],
    ["no space", `name:Café’s Cave\nwin2\n${GRID}`],
    ["equals, capitals and the other order", `Win = 2\nNAME = Café’s Cave\n${GRID}`],
    ["the game's own words", `name: Café’s Cave\nGold to win: 2\n${GRID}`],
    ["a bare title and a bare number", `Café’s Cave\n2\n${GRID}`],
    ["the header below the grid", `${GRID}\n${HEADER}`],
    ["win twice with one value", `${FILE}win 2`],
  ])("with %s", (_, text) => {
    expect(readMap(text)).toEqual(readMap(FILE));
  });
});

test.each([
  "Winding Caves",
  "Win or Die",
  "Nameless",
  "Level #1",
  "Dr. Doom",
  "2048",
  "GAS",
  "Win!",
])("%j is a title", (title) => {
  const reading = readMap(`${title}\n${GRID}\nwin 2`);
  expect(reading).toMatchObject({ map: { name: title, win: 2, height: 4 }, problems: [] });
});

describe("warnings", () => {
  const withRow = (row) => FILE.replace("#.GG.#", row);

  test.each([
    ["no name", `win 2\n${GRID}`, ["no-name"], { name: "a.txt" }],
    ["an empty name", `name:\nwin 2\n${GRID}`, ["no-name"], { name: "a.txt" }],
    ["no win line", `name A\n${GRID}`, ["no-win"], { win: 3 }],
    ["more text above the grid", `by me\n${FILE}`, ["skipped-line 1:1"], { name: "Café’s Cave" }],
    ["a second title", `One\nTwo\n2\n${GRID}`, ["skipped-line 2:1"], { name: "One" }],
    ["a second name", `${FILE}name: B`, ["skipped-line 7:7"], { name: "Café’s Cave" }],
    ["win: 0", FILE.replace("win: 2", "win: 0"), ["win-zero 2:6"], { win: 0 }],
  ])("%s", (_, text, warnings, map) => {
    expect(problemsOf(text)).toEqual(warnings.map((warning) => `warning ${warning}`));
    expect(readMap(text, "maps/a.txt").map).toMatchObject(map);
  });

  test.each([
    ["#.GG", "#.GG##", ["uneven-row 4:5"]],
    ["#.GG.###", "#.GG.###", ["uneven-row 4:7"]],
    ["#  G.#", "###G.#", ["space-in-row 4:2"]],
    [" .GG.#", "#.GG.#", ["space-in-row 4:1"]],
    ["..GG.#", "..GG.#", ["open-border 4:1"]],
    ["#.ge.#", "#.GE.#", ["lower-case-tile 4:3", "lower-case-tile 4:4"]],
    ["#AHGL#", "#..G.#", ["old-item 4:2", "old-item 4:3", "old-item 4:5"]],
    ["#SGG.#", "#.GG.#", ["old-item 4:2"]],
    ["#EGGE#", "#EGGE#", ["exit-count"]],
  ])("the row %j is read as %j", (typed, read, warnings) => {
    expect(problemsOf(withRow(typed))).toEqual(warnings.map((warning) => `warning ${warning}`));
    expect(readMap(withRow(typed)).map.rows[1]).toBe(read);
  });

  test("sealed pockets, and more gold than the classic limit", () => {
    const text = "name A\nwin 1\n###########\n#G#GGGGGE.#\n###########";
    expect(problemsOf(text)).toEqual(["warning sealed-pocket 4:2", "warning gold-count"]);
  });

  test("P and B are floor and fixed starts, with no warning", () => {
    expect(readMap(withRow("#PGGB#"))).toMatchObject({
      map: { rows: ROWS, playerStart: { x: 1, y: 1 }, botStart: { x: 4, y: 1 } },
      problems: [],
    });
  });
});

describe("errors", () => {
  test.each([
    ["", "no-grid"],
    [HEADER, "no-grid"],
    ["Dear diary.\nNothing today.", "no-grid"],
    [`${FILE}\0`, "unreadable"],
    ["\x01\x02\x03#.".repeat(20), "unreadable"],
    [`win\n${GRID}`, "bad-win 1:4"],
    [`win:\n${GRID}`, "bad-win 1:5"],
    [`win -1\n${GRID}`, "bad-win 1:5"],
    [`win-1\n${GRID}`, "bad-win 1:4"],
    [`win 1.5\n${GRID}`, "bad-win 1:5"],
    [`win two\n${GRID}`, "bad-win 1:5"],
    [`win: or die\n${GRID}`, "bad-win 1:6"],
    [`win 2 gold\n${GRID}`, "bad-win 1:5"],
    [`-2\n${GRID}`, "bad-win 1:1"],
    [`${FILE}win 3`, "bad-win 7:5"],
    [FILE.replace("######", "###x##"), "unknown-tile 3:4"],
    [FILE.replace("#.GG.#", "#\tGG.#"), "unknown-tile 4:2"],
    [FILE.replace("#.GG.#", "#pGG.#"), "unknown-tile 4:2"],
    [HEADER + GRID.replace(/^/gm, "  ").replace("G", "🗝"), "unknown-tile 4:5"],
    [`${FILE}\nSee you, Sam (age 12).`, "unknown-tile 8:5"],
    [`{\\rtf1\\ansi\n${FILE}}`, "unreadable"],
    [`${FILE}x`, "unknown-tile 7:1"],
    [FILE.replace("E", "."), "no-exit"],
    [FILE.replace("win: 2", "win: 4"), "not-enough-gold 2:6"],
    ["win 2\n#GE#GE#", "not-enough-gold 1:5"],
    [FILE.replace("#.GG.#", "#PGGP#"), "bad-start 4:5"],
    [FILE.replace("#.GG.#", "#BGGB#"), "bad-start 4:5"],
    ["win 1\n#P#GE#", "bad-start 2:2"],
    ["win 1\n#PE#GE#", "bad-start 2:2"],
  ])("%j is %s", (text, error) => {
    expect(errorsOf(text)).toEqual([`error ${error}`]);
    expect(readMap(text).map).toBeNull();
  });

  test("messages give the character, and the gold needed and reachable", () => {
    const messageOf = (text) =>
      readMap(text).problems.find(({ level }) => level === "error").message;
    expect(messageOf("#E\u00a0#")).toContain("U+00A0");
    expect(messageOf("#E\x1b#")).toContain('"\\u001b"');
    expect(messageOf("win 3\n#GE#GG#")).toMatch(/^3 gold is needed.* only 1 can be reached/);
  });

  test("every problem is reported, and past 100 of a kind they are counted", () => {
    expect(errorsOf("win x\n#?.?#")).toHaveLength(4);
    const { problems } = readMap(`${FILE}${"?".repeat(1100)}`);
    expect(problems.filter(({ code }) => code === "unknown-tile")).toHaveLength(101);
    expect(problems.at(-1).message).toContain("1,000 more");
  });

  test("the limit is 2,000 by 2,000 tiles, and 16 MB", () => {
    expect(errorsOf(`   ${"GE".padEnd(2000, ".")}  `)).toEqual([]);
    expect(errorsOf("GE".padEnd(2001, "."))).toEqual(["error too-large 1:2001"]);
    expect(errorsOf(`GE.${"\n#".repeat(1999)}`)).toEqual([]);
    expect(errorsOf(`GE.${"\n#".repeat(2000)}`)).toEqual(["error too-large 2001:1"]);
    expect(errorsOf(FILE.padEnd(16 * 2 ** 20 + 1))).toEqual(["error too-large"]);
  });
});

test("random bytes never throw, and whatever is accepted can be played", () => {
  const pieces = [..."####....GGEEPBge \t\n\n\r:=-1é\0", "win ", "name ", "\uFEFF"];
  const mapLike = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" });
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 300, size: "max" }),
    fc.uint8Array().map((rest) => Uint8Array.of(0xff, 0xfe, ...rest)),
    mapLike.map((parts) => Buffer.from(parts.join(""))),
  );
  let played = 0;
  const survives = (file) => {
    const text = decodeText(file);
    const { map, problems } = readMap(text);
    expect(map === null).toBe(problems.some(({ level }) => level === "error"));
    if (map) {
      played++;
      expect(start("doom", { seed: 1, map: text }).send("LOOK").turn).toBe(1);
    }
  };
  fc.assert(fc.property(bytes, survives), { seed: 1, numRuns: 15_000 });
  expect(played).toBeGreaterThan(20);
});

test.each([
  ["…", "automatic corrections"],
  ["·", "a plain dot"],
  ["\t", "nothing between them"],
  [",", "nothing between them"],
])("the cause of the unknown tile %j is named", (character, cause) => {
  const { problems } = readMap(FILE.replace("#.GG", `#${character}GG`));
  expect(problems.find(({ code }) => code === "unknown-tile").message).toContain(cause);
});
