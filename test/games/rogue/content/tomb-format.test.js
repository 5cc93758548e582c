import { describe, expect, test } from "vitest";
import { FORMATS } from "../../../../src/apps/library/games.js";
import { start } from "../../../../src/apps/library/index.js";
import { readDrawing } from "../../../../src/games/rogue/content/drawing.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { TOMB_SIZE } from "../../../../src/games/rogue/content/tomb-faults.js";
import { buildLevel } from "../../../../src/games/rogue/rules/levels/build.js";
import { printContent } from "../../../../src/kit/content/print.js";
import { seeds } from "../../../support/drawing.js";

const ROWS = ["########", "#r.....#", "#..*...#", "#......#", "###=####"];

const contentOf = (content, more) => start("rogue", { seed: 1, content, ...more }).setup.content;
const drawingIn = (content) =>
  readDrawing(contentOf(content).tombs.mine.map).map((row) => row.join(""));

function file(rows, { legend = "{ r: rat }", header = "|", more = "" } = {}) {
  const map = rows.map((row) => `      ${row}\n`).join("");
  return `tombs:\n  mine:\n    name: Mine\n    legend: ${legend}\n    map: ${header}\n${map}    ${more}\n`;
}

/** `ROWS`, with a mark at a row and column that count from 1. */
function marked(row, column, mark, rows = ROWS) {
  return rows.with(row - 1, [...rows[row - 1]].with(column - 1, mark).join(""));
}

function minesIn(text, depth) {
  const content = contentOf(text);
  const only = { ...content, tombs: { mine: content.tombs.mine } };
  return seeds(20).flatMap((seed) => {
    const { tombs, items } = buildLevel(String(seed), only, depth);
    return tombs.map((tomb) => ({
      ...tomb,
      items: items.filter(({ at }) => tomb.floor.includes(at)),
    }));
  });
}

describe("a map as people type it", () => {
  test.each([
    ...["|", "|-", "|+", ">", "|2", "| # mine"].map((header) => [header, file(ROWS, { header })]),
    ["CRLF", file(ROWS).replaceAll("\n", "\r\n")],
    ["blank lines around it", file(["", ...ROWS, ""])],
    ["a deep indent", file(ROWS.map((row) => `     ${row}`))],
    ["spaces after its rows", file(ROWS.map((row, index) => row + " ".repeat(index)))],
    ["short rows", file(["########", "#r.....", "#..*...#", "#......", "###="])],
    ["spaces for rock", file(["  ####", " r.....#", "#..*...#", "#......#", "  #=#"])],
    ["a comment after it", file(ROWS, { more: "# of my own" })],
    [
      "a list of rows",
      JSON.stringify({ tombs: { mine: { name: "M", legend: { r: "rat" }, map: ROWS } } }),
    ],
  ])("%s", (_, text) => {
    expect(drawingIn(text)).toEqual(ROWS);
  });

  test("a mark outside ASCII is one tile", () => {
    const rows = marked(2, 2, "𐌰");
    expect(drawingIn(file(rows, { legend: "{ 𐌰: rat }" }))).toEqual(rows);
  });

  test("an item with the id map is no drawing", () => {
    const text = "items:\n  map:\n    # mine\n    { name: map, glyph: m, kind: other }";
    expect(contentOf(text).items.map.name).toBe("map");
  });
});

test("the printed content has each map as a block, and reads back the same", () => {
  const printed = printContent("rogue", FORMATS.rogue);
  for (const { map } of Object.values(CONTENT.tombs)) {
    expect(printed).toContain(`    map: |\n${map.replace(/^(?=.)/gm, "      ")}`);
  }
  expect(JSON.stringify(contentOf(printed).tombs)).toBe(JSON.stringify(CONTENT.tombs));
});

describe("a legend", () => {
  const guardsOf = (tombs) =>
    new Set(tombs.flatMap(({ guards }) => guards.map(({ type }) => type)));

  test("picks from a list one that is found at the depth, or else the first", () => {
    const creatures = "creatures: { troll: { minDepth: 5 }, giant: { minDepth: 9 } }\n";
    const text = creatures + file(ROWS, { legend: "{ r: [troll, giant] }" });
    expect(guardsOf(minesIn(text, 1))).toEqual(new Set(["troll"]));
    expect(guardsOf(minesIn(text, 9))).toEqual(new Set(["troll", "giant"]));
  });

  test("may name an item, which is one more prize", () => {
    for (const { guards, items } of minesIn(file(ROWS, { legend: "{ r: bone-comb }" }), 1)) {
      expect(guards).toEqual([]);
      expect(items).toContainEqual(expect.objectContaining({ type: "bone-comb", price: "seal" }));
    }
  });

  test("may name a built-in creature that the file removes, and another takes its grave", () => {
    const tombs = minesIn(
      `creatures: { troll: null }\n${file(ROWS, { legend: "{ r: troll }" })}`,
      7,
    );
    expect(new Set(tombs.map(({ guards }) => guards.length))).toEqual(new Set([1]));
    expect(guardsOf(tombs)).not.toContain("troll");
  });

  test("may name a creature that a later file adds", () => {
    const moreContent = [
      { content: "creatures: { newt: { name: newt, glyph: w, hp: 1, attack: 1, xp: 1 } }" },
    ];
    const { tombs } = contentOf(file(ROWS, { legend: "{ r: newt }" }), { moreContent });
    expect(tombs.mine.legend).toEqual({ r: ["newt"] });
  });
});

test("every place for a prize gets one", () => {
  const rows = ROWS.with(1, "#r.*.*.#");
  const places = minesIn(file(rows), 1).map(({ items }) => new Set(items.map(({ at }) => at)).size);
  expect(new Set(places)).toEqual(new Set([3]));
});

test("a tomb of the greatest size has space on most levels", () => {
  const { side } = TOMB_SIZE;
  const walls = "#".repeat(side);
  const square = [walls, ...Array(side - 2).fill(`#${".".repeat(side - 2)}#`), walls];
  const rows = marked(2, 2, "*", marked(side, Math.ceil(side / 2), "=", square));
  expect(minesIn(file(rows), 1).length).toBeGreaterThan(15);
});

test.each([
  [file(marked(5, 4, "#")), /:5:5: error: tombs.mine has no seal/],
  [file(marked(5, 6, "=")), /second seal at row 5, column 6 of its map/],
  [file(marked(3, 3, "=", marked(5, 4, "#"))), /its seal at row 3, column 3 .*first or last row/],
  [file(marked(1, 1, "=", marked(5, 4, "#"))), /its seal at row 1, column 1 .*not in a corner/],
  [file(marked(3, 8, ".")), /hole in its outer wall at row 3, column 8/],
  [file(marked(1, 2, ":")), /hole in its outer wall at row 1, column 2/],
  [file(marked(4, 7, "q")), /unknown mark "q" at row 4, column 7 .*Add it to the legend/],
  [file(marked(4, 7, "”")), /unknown mark "”" .*straight quote/],
  [file(marked(4, 7, ">")), /unknown mark ">" .*cannot hold stairs/],
  [file(marked(4, 7, "K")), /unknown mark "K" .*royal: true/],
  [file(marked(3, 4, ".")), /has no prize/],
  [file(ROWS, { more: "royal: true" }), /is royal, and has no king/],
  [file(ROWS.with(3, "#K....K#"), { more: "royal: true" }), /second K at row 4, column 7/],
  [file(marked(2, 2, "K"), { legend: "{ K: rat }", more: "royal: true" }), /:4:15: .*king's place/],
  [file(marked(2, 3, "#", marked(3, 2, "#"))), /a tile at row 2, column 2 .*a wall cuts off/],
  [file(ROWS.with(3, "#::.:::#").with(2, "#.*:...#")), /a prize at row 3, column 3 .*a chasm cuts/],
  [file(marked(4, 4, "#")), /a prize at row 3, column 4 .*a wall cuts off from the seal/],
  [file(ROWS.toSpliced(3, 1)), /has 12 tiles to walk on, and needs 16/],
  [file(ROWS.with(0, "#".repeat(16))), /is 16 wide and 5 high, and the limit is 15 by 15/],
  [file([]), /empty map/],
  [file(ROWS, { header: "" }), /:5:5: .*Write "map: \|" above a drawing/],
  [file([], { header: "7" }), /:5:10: .*must be rows of text/],
  [file(ROWS, { legend: '{ r: rat, "~": rat }' }), /:4:23: .*key "~".*has a meaning already/],
  [file(ROWS, { legend: "{ r: rat, rr: rat }" }), /:4:23: .*key "rr".*one character/],
  [file(ROWS, { legend: "{ r: [rat, trol] }" }), /:4:15: .*"trol", which is not .*mean "troll"/],
  [file(ROWS, { legend: "{ r: bone archer }" }), /Did you mean "archer"/],
  [file(ROWS, { legend: "{ r: [] }" }), /:4:18: .*must be a list of 1/],
  [file(ROWS, { legend: "[rat]" }), /:4:13: .*must be a mapping/],
  [file(ROWS, { more: "minDepth: 3\n    maxDepth: 2" }), /maxDepth before its minDepth/],
  ["tombs: { crossfire: { legend: { a: null } } }", /:1:23: .*unknown mark "a"/],
])("an error names the cause and the place: %#", (text, message) => {
  expect(() => contentOf(text)).toThrow(message);
});
