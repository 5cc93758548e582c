// What can be wrong with the drawing of a tomb. Each fault follows the tomb's id in a sentence.
import { DIRECTIONS, type Point, stepFrom } from "../../../engine/grid.js";
import { quote } from "../../../engine/text.js";
import { type Drawing, KING_MARK, LEVEL_MARKS, PRIZE_MARK, TERRAIN_MARKS } from "./drawing.js";
import type { TombType } from "./schema.js";

/** The longest side, with its walls, that has rock on most levels; and the least floor of any room. */
export const TOMB_SIZE = { side: 15, floor: 16 };

interface Cell extends Point {
  readonly mark: string;
}

type Meanings = Pick<TombType, "legend" | "royal">;

/** Later checks rest on earlier ones, so only the first kinds of fault that it has are told. */
export function faultsInTomb(drawing: Drawing, meanings: Meanings): string[] {
  const [width, height] = [drawing[0]?.length ?? 0, drawing.length];
  if (height === 0) {
    return ["has an empty map. Indent its rows further than the word map."];
  }
  if (Math.max(width, height) > TOMB_SIZE.side) {
    const { side } = TOMB_SIZE;
    return [`is ${width} wide and ${height} high, and the limit is ${side} by ${side}`];
  }
  const cells = drawing.map((row, y) => row.map((mark, x) => ({ x, y, mark })));
  const all = cells.flat();
  const edgesAt = ({ x, y }: Point): number => {
    return Number(x === 0 || x === width - 1) + Number(y === 0 || y === height - 1);
  };
  const faults = [
    ...unknownMarks(all, meanings),
    faultInWall(all, edgesAt),
    faultInSeal(all, edgesAt),
    all.some(is(PRIZE_MARK)) ? undefined : `has no prize. Put ${PRIZE_MARK} where it lies.`,
    meanings.royal ? faultInKing(all) : undefined,
  ].filter((fault) => fault !== undefined);
  const last = faults.length === 0 ? faultInFloor(cells) : undefined;
  return last ? [last] : faults;
}

function is(wanted: string): (cell: Cell) => boolean {
  return ({ mark }) => mark === wanted;
}

function placeOf({ x, y }: Point): string {
  return `row ${y + 1}, column ${x + 1} of its map`;
}

function unknownMarks(cells: readonly Cell[], { legend, royal }: Meanings): string[] {
  const known = new Set([...TERRAIN_MARKS, PRIZE_MARK, ...Object.keys(legend)]);
  return cells.flatMap((cell) => {
    if (known.has(cell.mark) || (royal && cell.mark === KING_MARK)) {
      return [];
    }
    known.add(cell.mark);
    return `has the unknown mark ${quote(cell.mark)} at ${placeOf(cell)}. ${adviceOn(cell.mark)}`;
  });
}

function adviceOn(mark: string): string {
  if (mark === KING_MARK) {
    return "For a king, set royal: true; or else add it to the legend.";
  }
  if ("“”„".includes(mark)) {
    return 'Grass is a straight quote (").';
  }
  if (LEVEL_MARKS.includes(mark)) {
    return "A tomb cannot hold stairs, a runestone, a snare or the player's start.";
  }
  return `Add it to the legend, or use one of ${TERRAIN_MARKS}${PRIZE_MARK}`;
}

function faultInWall(cells: readonly Cell[], edgesAt: (at: Point) => number): string | undefined {
  const hole = cells.find((cell) => edgesAt(cell) > 0 && !"#=".includes(cell.mark));
  return hole && `has a hole in its outer wall at ${placeOf(hole)}. Close it with #.`;
}

function faultInSeal(cells: readonly Cell[], edgesAt: (at: Point) => number): string | undefined {
  const [seal, second] = cells.filter(is("="));
  if (!seal) {
    return "has no seal. Put one = in its outer wall.";
  }
  if (second) {
    return `has a second seal at ${placeOf(second)}. Keep only the one in its outer wall.`;
  }
  return edgesAt(seal) === 1
    ? undefined
    : `has its seal at ${placeOf(seal)}. It must be in the first or last row or column, and not in a corner.`;
}

function faultInKing(cells: readonly Cell[]): string | undefined {
  const [king, second] = cells.filter(is(KING_MARK));
  if (!king) {
    return `is royal, and has no king. Put ${KING_MARK} where he lies.`;
  }
  return second && `has a second ${KING_MARK} at ${placeOf(second)}. A tomb holds one king.`;
}

function faultInFloor(cells: readonly (readonly Cell[])[]): string | undefined {
  const floor = cells.flat().filter(({ mark }) => !"#:=".includes(mark));
  const walked = reachedIn(cells, "#:");
  const cutOff = floor.filter((cell) => !walked.has(cell));
  const lost = cutOff.find(is(PRIZE_MARK)) ?? cutOff[0];
  if (lost) {
    const what = lost.mark === PRIZE_MARK ? "a prize" : "a tile";
    const barrier = reachedIn(cells, "#").has(lost) ? "a chasm" : "a wall";
    return `has ${what} at ${placeOf(lost)} that ${barrier} cuts off from the seal. Steps go north, east, south and west.`;
  }
  return floor.length < TOMB_SIZE.floor
    ? `has ${floor.length} tiles to walk on, and needs ${TOMB_SIZE.floor} or more`
    : undefined;
}

/** From the seal. */
function reachedIn(cells: readonly (readonly Cell[])[], barriers: string): Set<Cell> {
  const reached = new Set(cells.flat().filter(is("=")));
  for (const cell of reached) {
    for (const { x, y } of DIRECTIONS.map((direction) => stepFrom(cell, direction))) {
      const next = cells[y]?.[x];
      if (next && !barriers.includes(next.mark)) {
        reached.add(next);
      }
    }
  }
  return reached;
}
