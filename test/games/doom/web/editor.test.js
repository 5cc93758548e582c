import { describe, expect, test } from "vitest";
import { readMap } from "../../../../src/games/doom/content/map/read.js";
import {
  draftOfText,
  textOf,
  tileOf,
  withTile,
} from "../../../../src/games/doom/web/editor/draft.js";
import { importMap, importText } from "../../../../src/games/doom/web/editor/importing.js";
import { isCut, resized } from "../../../../src/kit/web/editor/sheet.js";

const placesOf = ({ outcomes }) =>
  Object.fromEntries(
    [...outcomes].map(([outcome, problems]) => [
      outcome,
      problems.map(({ line, column, message }) => (line ? `${line}:${column}` : message)),
    ]),
  );

describe("a file that is opened", () => {
  const file = ["Crypt", "by Ann", "#######", "#PgAX.#", "#P .LE", "#######", "Mind the gap"];

  test("keeps its notes and old items, and has each change listed by its place", () => {
    const imported = importText(file.join("\r\n"), "a.txt");
    expect(textOf(imported.draft)).toBe(
      "name: Crypt\nwin: 1\nby Ann\nMind the gap\n\n#######\n#PGA..#\n#.#.LE#\n#######\n",
    );
    expect(placesOf(imported)).toEqual({
      "Kept as notes, above the grid": ["2:1", "7:1"],
      "Made capitals": ["4:3"],
      "Kept, and marked on the map": ["4:4", "5:5"],
      "Made floor": ["4:5", "5:2"],
      "Made wall": ["5:3"],
      "All rows are filled out with wall, to 7 tiles": ["5:7"],
      "The gold to win is set to 1": [expect.stringContaining("all the gold")],
    });
  });

  test("has its problems on their tiles, below the notes", () => {
    const { draft } = importText(file.join("\n"), "a.txt");
    const tiles = readMap(textOf(draft)).problems.map((problem) => tileOf(problem, draft));
    expect(tiles).toEqual([undefined, undefined, { x: 3, y: 1 }, { x: 4, y: 2 }]);
  });

  test("lists nothing for a problem that stays as it was", () => {
    const text = "name: A\nwin: 1\n######\n#P#GE.\n######\n";
    const imported = importText(text, "a.txt");
    expect([textOf(imported.draft), placesOf(imported)]).toEqual([text, {}]);
  });

  test("keeps the first of two wins", () => {
    const imported = importText("name: A\nwin: 2\nwin: 3\n#GGGE#", "a.txt");
    expect(placesOf(imported)).toEqual({ "The gold to win is set to 2": ["3:6"] });
  });

  test("lists the notes that are over the limit as left out", () => {
    const text = `name: A\nwin: 1\n${"x".repeat(1001)}\n#GE#\n${"some words\n".repeat(101)}`;
    const imported = importText(text, "a.txt");
    expect(imported.draft.notes).toHaveLength(100);
    expect(placesOf(imported)["Left out"]).toEqual(["3:1", "105:1"]);
  });

  test("by way of a game, lists what the game's map lacks", () => {
    const { map } = readMap("name: A\nby Ann\nwin: 1\n#GAE#");
    expect(placesOf(importMap(map))).toEqual({ "Left out": ["2:1"], "Made floor": ["4:3"] });
  });
});

test.each([
  { name: "A", win: 1, notes: [], rows: ["GGG", "#.E", "###"] },
  { name: "", win: 0, notes: ["HELP"], rows: ["####"] },
  { name: " win: 3\0", win: 7, notes: ["name: B", "12"], rows: ["#A#", "#P#"] },
])("a draft comes back whole from its text: $rows", (draft) => {
  expect(draftOfText(textOf(draft))).toEqual(draft);
});

test("tiles that a resize has cut come back as it grows, until the next stroke", () => {
  const draft = { name: "A", win: 1, rows: ["#####", "#P..#", "#..G#", "#####"] };
  const small = resized(draft, { width: 3, height: 3 });
  const regrown = (cut) => resized(cut, { width: 5, height: 4 });
  expect([isCut(small), isCut(regrown(small))]).toEqual([true, false]);
  expect(regrown(small).rows).toEqual(draft.rows);
  const at = { x: 1, y: 1 };
  expect(regrown(withTile(small, at, "E")).rows).toEqual(["#####", "#E..#", "#...#", "#####"]);
});
