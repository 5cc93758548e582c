// A map being drawn. Each change gives a new draft, which is all that undo needs.
import type { Problem } from "../../../../engine/errors.js";
import { type Point, type Size, samePoint } from "../../../../engine/grid.js";
import { BOT, type DoomMap, FLOOR, fileLinesOf, PLAYER, WALL } from "../../content/map/map.js";

export interface Draft {
  readonly name: string;
  readonly win: number;
  /** Lines of text from a file, which stand above the grid. */
  readonly notes?: readonly string[];
  /** As in the file, with any P, B and old items. */
  readonly rows: readonly string[];
  /** The rows before any resizing since the last stroke, so that growing again brings their tiles back. */
  readonly unresized?: Draft["rows"] | undefined;
}

/** The whole map is checked at each stroke, which a larger one would make slow. */
export const SIDES = { low: 3, high: 200 };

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
  const { rows } = resized({ name, win: 1, rows: ["###", "#.#", "###"] }, sizeOf(SAMPLE));
  return { name, win: 1, rows };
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

export function sizeOf({ rows }: Pick<Draft, "rows">): Size {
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
export function tileOf({ line = 0, column = 1 }: Problem, draft: Draft): Point | undefined {
  const y = line - linesAbove(draft).length - 1;
  return y >= 0 ? { x: column - 1, y } : undefined;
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
  return { ...draft, rows, unresized: undefined };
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
  const unresized = draft.unresized ?? draft.rows;
  const widened = unresized.map((row, y) => {
    const isEdge = y === 0 || y === unresized.length - 1;
    return (
      row.slice(0, Math.min(row.length, width) - 1).padEnd(width - 1, isEdge ? WALL : FLOOR) +
      row.slice(-1)
    );
  });
  const kept = widened.slice(0, Math.min(widened.length, height) - 1);
  const added = new Array<string>(height - 1 - kept.length).fill(
    WALL + FLOOR.repeat(width - 2) + WALL,
  );
  return { ...draft, rows: [...kept, ...added, ...widened.slice(-1)], unresized };
}

/** Whether resizing has taken any of its ground. */
export function isCut({ rows, unresized = rows }: Draft): boolean {
  const [now, before] = [sizeOf({ rows }), sizeOf({ rows: unresized })];
  return now.width < before.width || now.height < before.height;
}
