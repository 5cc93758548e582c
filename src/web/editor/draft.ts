// A map being drawn. Each change gives a new draft, which is all that undo needs.
import type { Problem } from "../../engine/errors.js";
import { type Point, type Size, samePoint } from "../../engine/grid.js";
import { fileLinesOf } from "../../games/doom/generate/index.js";
import { BOT, type DoomMap, FLOOR, PLAYER, WALL } from "../../games/doom/map/map.js";

export interface Draft {
  readonly name: string;
  readonly win: number;
  /** As in the file, with any P and B. */
  readonly rows: readonly string[];
}

/** The whole map is checked at each stroke, which a larger one would make slow. */
export const SIDES = { low: 3, high: 200 };

const HEADER_LINES = 2;

export const FIRST_DRAFT: Draft = {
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

export function textOf(draft: Draft): string {
  return `${fileLinesOf(draft).join("\n")}\n`;
}

export function sizeOf({ rows }: Draft): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function draftOfMap(
  map: Pick<DoomMap, "name" | "win" | "rows" | "playerStart" | "botStart">,
): Draft {
  const { name, win, rows, playerStart, botStart } = map;
  const withPlayer = playerStart
    ? painted({ name, win, rows }, playerStart, PLAYER)
    : { name, win, rows };
  return botStart ? painted(withPlayer, botStart, BOT) : withPlayer;
}

/** Nothing for a problem of the header, or of the whole map. */
export function tileOf({ line = 0, column = 1 }: Problem): Point | undefined {
  return line > HEADER_LINES ? { x: column - 1, y: line - HEADER_LINES - 1 } : undefined;
}

/** The same draft, if nothing changes. A start moves, since a map has only one of each. */
function painted(draft: Draft, { x, y }: Point, tile: string): Draft {
  const old = draft.rows[y]?.[x];
  if (old === undefined || old === tile) {
    return draft;
  }
  const isStart = tile === PLAYER || tile === BOT;
  const rows = draft.rows.map((row, index) => {
    const cleared = isStart ? row.replace(tile, FLOOR) : row;
    return index === y ? cleared.slice(0, x) + tile + cleared.slice(x + 1) : cleared;
  });
  return { ...draft, rows };
}

/** With no gap, however fast the pointer moved, and no diagonal step that a walker could not take. */
export function stroked(draft: Draft, from: Point, to: Point, tile: string): Draft {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let at = from;
  let result = painted(draft, at, tile);
  while (!samePoint(at, to)) {
    const lagsAcross =
      (Math.abs(at.x - from.x) + 0.5) * down < (Math.abs(at.y - from.y) + 0.5) * across;
    at = lagsAcross
      ? { ...at, x: at.x + Math.sign(to.x - at.x) }
      : { ...at, y: at.y + Math.sign(to.y - at.y) };
    result = painted(result, at, tile);
  }
  return result;
}

/** The east and south edges move, and keep their tiles. New ground is floor. */
export function resized(draft: Draft, { width, height }: Size): Draft {
  const widened = draft.rows.map((row, y) => {
    const isEdge = y === 0 || y === draft.rows.length - 1;
    return (
      row.slice(0, Math.min(row.length, width) - 1).padEnd(width - 1, isEdge ? WALL : FLOOR) +
      row.slice(-1)
    );
  });
  const kept = widened.slice(0, Math.min(widened.length, height) - 1);
  const added = new Array<string>(height - 1 - kept.length).fill(
    WALL + FLOOR.repeat(width - 2) + WALL,
  );
  return { ...draft, rows: [...kept, ...added, ...widened.slice(-1)] };
}
