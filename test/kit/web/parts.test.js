// The parts of the page that need no browser.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rounded } from "../../../scripts/outlines.mjs";
import { GAMES } from "../../../src/apps/library/games.js";
import { start } from "../../../src/apps/library/index.js";
import { withTile } from "../../../src/games/doom/web/editor/draft.js";
import icons from "../../../src/games/rogue/web/icons.json";
import enemyIcons from "../../../src/games/small/web/icons.json";
import { gzip as nodeGzip } from "../../../src/kit/files/gzip.js";
import { Recording } from "../../../src/kit/recordings/recording.js";
import { following, framing, NO_INSETS } from "../../../src/kit/web/board/camera.js";
import { History } from "../../../src/kit/web/editor/history.js";
import { resized, strokeBetween } from "../../../src/kit/web/editor/sheet.js";
import { linkTo, optionsInLink } from "../../../src/kit/web/page/links.js";
import { gzip } from "../../../src/kit/web/store/gzip.js";
import { TINY_MAP } from "../../support/command.js";
import { KINDS, wholeGame } from "../../support/stored.js";

const optionsOf = (link) =>
  optionsInLink(GAMES[link.match(/\w+/)[0]].options, new URLSearchParams(link.split("?")[1]));

test("every built-in creature, item, treasure, king and rune has an icon of its own", () => {
  const rogue = start("rogue").setup.content;
  const small = start("small").setup.content;
  const tables = [
    { boss: 1, mimic: 1 },
    small.enemies,
    small.extended.enemies,
    small.extended.bosses,
  ];
  expect(Object.keys(enemyIcons).sort()).toEqual(tables.flatMap(Object.keys).sort());
  for (const table of ["creatures", "items", "treasures", "kings", "runes"]) {
    expect(Object.keys(icons[table]).sort()).toEqual(Object.keys(rogue[table]).sort());
  }
  const names = Object.values(icons).flatMap(Object.values);
  expect(new Set(names).size).toBe(names.length);
});

test("on a phone the view leans toward a threat that it would miss, and no further", () => {
  const focusWith = (...threats) =>
    following({ width: 360, height: 264 }, { x: 20, y: 10 }, 17, 1, threats).focus;
  expect(focusWith()).toEqual({ x: 20, y: 10 });
  expect(focusWith({ x: 27, y: 15 })).toEqual({ x: 20, y: 10 });
  expect(focusWith({ x: 12, y: 10 }, { x: 20, y: 18 })).toEqual({ x: 19, y: 13 });
});

test("the view keeps the hero clear of what covers the board, and the threats if it can", () => {
  const rowOf = (place, insets, ...threats) => {
    const { focus } = following({ width: 360, height: 264 }, { x: 20, y: 10 }, 17, 1, threats, {
      ...NO_INSETS,
      ...insets,
    });
    return 5 + place - focus.y;
  };
  expect(rowOf(10, { top: 48 })).toBe(5);
  expect(rowOf(10, { top: 144 })).toBeGreaterThanOrEqual(6);
  expect(rowOf(6, { top: 72 }, { x: 20, y: 6 })).toBe(3);
  expect(rowOf(13, { bottom: 72 }, { x: 20, y: 13 })).toBe(7);
  expect(rowOf(10, { top: 144 }, { x: 20, y: 2 })).toBeLessThanOrEqual(10);
});

test("an outline is rounded without drifting, and keeps the arcs that turn far", () => {
  expect(rounded("M10.4 10.4l.4.4l.4.4l.4.4H20.2z")).toBe("m10 10l1 1 0 0 1 1h8z");
  expect(rounded("M0 0a5.25 5.25 0 1 0 .01 0")).toBe("m0 0a5.25 5.25 0 1 0 0.01 0");
  expect(rounded("M0 0a5.25 5.25 0 0 0 10.5 0")).toBe("m0 0a5.25 5.25 0 0 0 10.5 0");
  expect(rounded("M0 0a99.2 99.2 0 0 0-3.12 .704")).toBe("m0 0a99 99 0 0 0-3 1");
});

describe("links", () => {
  test.each([
    ["rogue", { depth: 3, content: "player: { hp: 50 } # é", contentFile: "a.yaml" }],
    ["doom", { map: TINY_MAP, hunters: 0, lantern: true, replies: "course" }],
    [
      "small",
      { content: "# a", contentFile: "a", moreContent: [{ content: "# b", contentFile: "b" }] },
    ],
    ["doom", { mapName: "random" }],
    ["small", { rules: "extended", floors: 2, auto: true }],
  ])("give back the same setup of %s %j, whatever the seed", (game, options) => {
    const holds = (seed) => {
      const { setup } = start(game, { ...options, seed });
      expect(start(game, optionsOf(linkTo(game, { seed, ...setup.options }))).setup).toEqual(setup);
    };
    fc.assert(fc.property(fc.string({ minLength: 1, unit: "grapheme" }), holds), { numRuns: 10 });
  });

  test("leave out usual options, and the folders of files", () => {
    expect(linkTo("doom", { seed: "7", ...start("doom").setup.options })).toBe("#/doom?seed=7");
    expect(linkTo("doom", { mapFile: "C:\\Users\\me\\a.txt" })).toBe("#/doom?mapFile=a.txt");
  });

  // People keep links, so this one never changes.
  test("of the first release still open", () => {
    expect(
      optionsOf(
        "#/doom?seed=7&map=H4sIAAAAAAAAA8tLzE21UgjJzKvkKs_Ms1Iw5FIGAS7lAHdXZSgbAJ7XEFkkAAAA",
      ),
    ).toEqual({ seed: "7", map: TINY_MAP });
  });
});

test("the page reads a cut or damaged recording as far as the terminal does", () => {
  const { bytes } = wholeGame(KINDS.doom);
  const reading = (file, library) => {
    try {
      const recording = new Recording(file, library);
      return [[...recording.entries()].length, recording.readError?.message];
    } catch (error) {
      return error.message;
    }
  };
  for (let place = 0; place < bytes.length; place += 13) {
    for (const file of [bytes.subarray(0, place), bytes.with(place, bytes[place] ^ 16)]) {
      expect(reading(file, gzip), `at byte ${place}`).toEqual(reading(file, nodeGzip));
    }
  }
  expect(() => gzip.unpack(gzip.pack("a".repeat(1000)), 999)).toThrow("limit");
});

describe("a draft", () => {
  const draft = { name: "A", win: 1, rows: ["#####", "#P..#", "#..G#", "#####"] };

  test("has one start of each kind", () => {
    const at = { x: 2, y: 2 };
    expect(withTile(draft, at, "P").rows).toEqual(["#####", "#...#", "#.PG#", "#####"]);
  });

  test("takes a stroke that can be walked along, even from off its edge", () => {
    const solid = { ...draft, rows: new Array(3).fill("#####") };
    const stroke = strokeBetween({ x: -1, y: 0 }, { x: 4, y: 2 });
    expect(stroke.reduce((so, at) => withTile(so, at, "."), solid).rows).toEqual([
      ".####",
      "....#",
      "###..",
    ]);
  });

  test("keeps its border when it is resized", () => {
    expect(resized(draft, { width: 6, height: 5 }).rows).toEqual([
      "######",
      "#P...#",
      "#..G.#",
      "#....#",
      "######",
    ]);
    expect(resized(draft, { width: 3, height: 3 }).rows).toEqual(["###", "#P#", "###"]);
  });

  test("undoes a whole stroke at once, and a change ends what can be redone", () => {
    const history = new History("blank");
    history.change("half", "stroke");
    history.change("whole", "stroke");
    history.undo();
    expect(history).toMatchObject({ present: "blank", canUndo: false, canRedo: true });
    history.change("other", "stroke");
    expect(history).toMatchObject({ present: "other", canUndo: true, canRedo: false });
  });
});

test("a framed area moves only as far as a card would cover it", () => {
  const [room, area] = [
    { width: 900, height: 600 },
    { x: 10, y: 5, width: 9, height: 5 },
  ];
  const focusUnder = (top) => framing(room, area, { left: 0, top, bottom: 0 }).focus;
  expect(focusUnder(0)).toEqual({ x: 14, y: 7 });
  expect(focusUnder(164)).toEqual({ x: 14, y: 7 });
  expect(focusUnder(198)).toEqual({ x: 14, y: 6.5 });
});
