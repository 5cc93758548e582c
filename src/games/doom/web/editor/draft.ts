// A map being drawn, and its text.
import type { Problem } from "../../../../engine/errors.js";
import type { Point } from "../../../../engine/grid.js";
import { painted, roomOf, type Sheet, sizeOf } from "../../../../kit/web/editor/sheet.js";
import { BOT, type DoomMap, fileLinesOf, PLAYER } from "../../content/map/map.js";

/** Its rows are as in the file, with any P, B and old items. */
export interface Draft extends Sheet {
  readonly name: string;
  readonly win: number;
  /** Lines of text from a file, which stand above the grid. */
  readonly notes?: readonly string[];
}

/** The whole map is checked at each stroke, which a larger one would make slow. */
export const LONGEST_SIDE = 200;

const WRITTEN_DRAFT = /^name: ([^\n]*)\nwin: (\d+)\n(?:(.+)\n\n)?(.+)\n$/s;

export const SAMPLE: Draft = {
  name: "My Dungeon",
  win: 1,
  rows: [
    "###################",
    "#.....#...........#",
    "#..G..#...........#",
    "#.....#...#####...#",
    "#.........#.......#",
    "#.....#...#.......#",
    "###.###...#...#####",
    "#.........#.......#",
    "#.................#",
    "#.........#....E..#",
    "###################",
  ],
};

export function emptyRoom(name: string): Draft {
  return { name, win: 1, rows: roomOf(sizeOf(SAMPLE)) };
}

function linesAbove({ name, win, notes = [] }: Draft): string[] {
  return [...fileLinesOf({ name, win, rows: [] }), ...notes, ...(notes.length > 0 ? [""] : [])];
}

export function textOf(draft: Draft): string {
  return `${[...linesAbove(draft), ...draft.rows].join("\n")}\n`;
}

/** The reverse of `textOf`. The map reader is not: it takes a top row of nothing but gold for a title. */
export function draftOfText(text: string): Draft | undefined {
  const [, name = "", win, notes, rows] = WRITTEN_DRAFT.exec(text) ?? [];
  return rows
    ? { name, win: Number(win), notes: notes?.split("\n") ?? [], rows: rows.split("\n") }
    : undefined;
}

export function draftOfMap(
  map: Pick<DoomMap, "name" | "win" | "rows" | "playerStart" | "botStart">,
): Draft {
  const { name, win, rows, playerStart, botStart } = map;
  const withPlayer = playerStart
    ? withTile({ name, win, rows }, playerStart, PLAYER)
    : { name, win, rows };
  return botStart ? withTile(withPlayer, botStart, BOT) : withPlayer;
}

/** Nothing for a problem of the header, or of the whole map. */
export function tileOf({ line = 0, column = 1 }: Problem, draft: Draft): Point | undefined {
  const y = line - linesAbove(draft).length - 1;
  return y >= 0 ? { x: column - 1, y } : undefined;
}

export function withTile(draft: Draft, at: Point, tile: string): Draft {
  return painted(draft, at, tile, PLAYER + BOT);
}
