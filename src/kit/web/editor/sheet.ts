// The tiles of a drawing. Each change gives a new sheet, which is all that undo needs.
import { type Point, type Size, samePoint } from "../../../engine/grid.js";

export interface Sheet {
  /** Of equal length, with a character for each tile. */
  readonly rows: readonly string[];
  /** The rows before any resizing since the last stroke, so that growing again brings their tiles back. */
  readonly unresized?: Sheet["rows"] | undefined;
}

const WALL = "#";
const FLOOR = ".";

export function sizeOf({ rows }: Sheet): Size {
  return { width: [...(rows[0] ?? "")].length, height: rows.length };
}

export function tileAt({ rows }: Sheet, { x, y }: Point): string | undefined {
  return [...(rows[y] ?? "")][x];
}

/** The same sheet, if nothing changes. A tile among the `singles` moves, since a drawing has only one. */
export function painted<Draft extends Sheet>(
  draft: Draft,
  at: Point,
  tile: string,
  singles: string,
): Draft {
  const old = tileAt(draft, at);
  if (old === undefined || old === tile) {
    return draft;
  }
  const rows = draft.rows.map((row, y) => {
    const cleared = singles.includes(tile) ? row.replaceAll(tile, FLOOR) : row;
    return y === at.y ? [...cleared].with(at.x, tile).join("") : cleared;
  });
  return { ...draft, rows, unresized: undefined };
}

/** With no gap, however fast the pointer moved, and no diagonal step that a walker could not take. */
export function strokeBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const stroke = [from];
  for (let at = from; !samePoint(at, to); stroke.push(at)) {
    const lagsAcross =
      (Math.abs(at.x - from.x) + 0.5) * down < (Math.abs(at.y - from.y) + 0.5) * across;
    at = lagsAcross
      ? { ...at, x: at.x + Math.sign(to.x - at.x) }
      : { ...at, y: at.y + Math.sign(to.y - at.y) };
  }
  return stroke;
}

/** The east and south edges move, and keep their tiles. New ground is floor. */
export function resized<Draft extends Sheet>(draft: Draft, { width, height }: Size): Draft {
  const unresized = draft.unresized ?? draft.rows;
  const widened = unresized.map((row, y) => {
    const tiles = [...row];
    const edge = tiles.pop();
    const fresh = y === 0 || y === unresized.length - 1 ? WALL : FLOOR;
    return Array.from({ length: width - 1 }, (_, x) => tiles[x] ?? fresh).join("") + edge;
  });
  const kept = widened.slice(0, Math.min(widened.length, height) - 1);
  const added = new Array<string>(height - 1 - kept.length).fill(
    WALL + FLOOR.repeat(width - 2) + WALL,
  );
  return { ...draft, rows: [...kept, ...added, ...widened.slice(-1)], unresized };
}

/** The rows of an empty room. */
export function roomOf(size: Size): Sheet["rows"] {
  return resized({ rows: [WALL, WALL] }, size).rows;
}

/** Whether resizing has taken any of its ground. */
export function isCut({ rows, unresized = rows }: Sheet): boolean {
  const [now, before] = [sizeOf({ rows }), sizeOf({ rows: unresized })];
  return now.width < before.width || now.height < before.height;
}
