// Where a level's rooms lie, and their shapes.
import type { Point, Size } from "../../../../engine/grid.js";
import { roll, type Stream } from "../../../../engine/random.js";
import type { RoomShape } from "../../content/schema.js";
import { GRID } from "../../frame/terrain.js";

export interface Rectangle extends Point, Size {}

/** The rectangle bounds its floor, without its walls. */
export interface Room extends Rectangle {
  readonly floor: readonly number[];
}

type Span = readonly [low: number, high: number];

interface Plan {
  readonly count: Span;
  readonly width: Span;
  readonly height: Span;
  /** Tunnels beyond those that join the rooms, so that there is more than one way round. */
  readonly loops: number;
  /** About the least that carving takes from the rectangles of a level. */
  readonly waste: number;
  carve(random: Stream, bounds: Rectangle): number[];
}

export const MIN_ROOM_TILES = 16;
/** The rules ask for 200. The rest is for chasms and a vault to take. */
const MIN_TILES_IN_ROOMS = 220;
const PLACING_TRIES = 120;
/** Columns at each side that have no room, so that walks are short and tombs always have rock. */
const MARGIN = 18;

const square = (_random: Stream, bounds: Rectangle): number[] => tilesOf(bounds);

export const PLANS: Readonly<Record<RoomShape, Plan>> = {
  chambers: { count: [4, 5], width: [7, 11], height: [5, 7], loops: 1, waste: 0, carve: square },
  cells: { count: [7, 8], width: [5, 7], height: [5, 5], loops: 2, waste: 0, carve: square },
  caves: { count: [4, 4], width: [9, 13], height: [5, 7], loops: 1, waste: 60, carve: worn },
  halls: { count: [3, 3], width: [11, 15], height: [5, 7], loops: 1, waste: 18, carve: pillared },
};

export function tilesOf(bounds: Rectangle): number[] {
  const tiles: number[] = [];
  for (let y = bounds.y; y < bounds.y + bounds.height; y++) {
    for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
      tiles.push(GRID.tileAt(x, y));
    }
  }
  return tiles;
}

export function placeRooms(random: Stream, plan: Plan): Room[] {
  for (;;) {
    const sizes = rollSizes(random, plan);
    const rooms = scatter(random, sizes).map(({ x, y, width, height }) => {
      return { x, y, width, height, floor: plan.carve(random, { x, y, width, height }) };
    });
    const areas = rooms.map(({ floor }) => floor.length);
    if (sumOf(areas) >= MIN_TILES_IN_ROOMS && Math.min(...areas) >= MIN_ROOM_TILES) {
      return rooms;
    }
  }
}

/** With floor enough between them, and the largest first, since it is the hardest to place. */
function rollSizes(random: Stream, plan: Plan): Size[] {
  for (;;) {
    const sizes: Size[] = [];
    for (let left = roll(random, ...plan.count); left > 0; left--) {
      sizes.push({
        width: rollOdd(random, ...plan.width),
        height: rollOdd(random, ...plan.height),
      });
    }
    if (sumOf(sizes.map(areaOf)) >= MIN_TILES_IN_ROOMS + plan.waste) {
      return sizes.sort((a, b) => areaOf(b) - areaOf(a));
    }
  }
}

function areaOf({ width, height }: Size): number {
  return width * height;
}

function sumOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0);
}

/** All of them, or none. */
function scatter(random: Stream, sizes: readonly Size[]): Rectangle[] {
  const placed: Rectangle[] = [];
  let tries = 0;
  for (const { width, height } of sizes) {
    let bounds: Rectangle;
    do {
      if (++tries > PLACING_TRIES) {
        return [];
      }
      const x = rollOdd(random, MARGIN + 1, GRID.width - 1 - MARGIN - width);
      bounds = { x, y: rollOdd(random, 1, GRID.height - 1 - height), width, height };
    } while (placed.some((other) => crowds(bounds, other)));
    placed.push(bounds);
  }
  return placed;
}

/** Rooms and tunnels keep to odd rows and columns, so a tunnel never shaves off a room's wall. */
function rollOdd(random: Stream, low: number, high: number): number {
  return 2 * roll(random, Math.floor(low / 2), Math.floor((high - 1) / 2)) + 1;
}

/** Side by side, two rooms need space for a tunnel; one above another, only a wall. */
function crowds(a: Rectangle, b: Rectangle): boolean {
  const sharesColumns = a.x < b.x + b.width + 3 && b.x < a.x + a.width + 3;
  const sharesRows = a.y < b.y + b.height + 1 && b.y < a.y + a.height + 1;
  return sharesColumns && sharesRows;
}

/** Rows grow shorter away from the middle. Each keeps the middle column, so they all join. */
function worn(random: Stream, { x, y, width, height }: Rectangle): number[] {
  const middle = (height - 1) / 2;
  const floor: number[] = [];
  for (let row = 0; row < height; row++) {
    const least = Math.max(0, Math.abs(row - middle) - 1);
    const inset = (): number => Math.min((width - 3) / 2, roll(random, least, 2 * least + 1));
    const left = inset();
    floor.push(...tilesOf({ x: x + left, y: y + row, width: width - left - inset(), height: 1 }));
  }
  return floor;
}

/** Two rows of pillars. They stand on even rows and columns, where no tunnel runs. */
function pillared(_random: Stream, bounds: Rectangle): number[] {
  return tilesOf(bounds).filter((tile) => {
    const column = GRID.x(tile) - bounds.x;
    const row = GRID.y(tile) - bounds.y;
    const fromSide = Math.min(column, bounds.width - 1 - column);
    return !(fromSide % 4 === 1 && (row === 1 || row === bounds.height - 2));
  });
}
