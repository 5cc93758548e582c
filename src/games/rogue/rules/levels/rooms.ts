// Where a level's rooms lie, and their shapes.
import type { Point } from "../../../../engine/grid.js";
import { roll, type Stream } from "../../../../engine/random.js";
import type { RoomShape } from "../../content/schema.js";
import { GRID } from "../../frame/terrain.js";

interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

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
  chambers: { count: [4, 5], width: [7, 11], height: [5, 7], loops: 1, carve: square },
  cells: { count: [7, 8], width: [5, 7], height: [5, 5], loops: 2, carve: square },
  caves: { count: [4, 4], width: [9, 13], height: [5, 7], loops: 1, carve: worn },
  halls: { count: [3, 3], width: [11, 15], height: [5, 7], loops: 1, carve: pillared },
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
    const rooms = scatterRooms(random, plan, roll(random, ...plan.count));
    const tiles = rooms.reduce((sum, room) => sum + room.floor.length, 0);
    if (rooms.length >= plan.count[0] && tiles >= MIN_TILES_IN_ROOMS) {
      return rooms;
    }
  }
}

function scatterRooms(random: Stream, plan: Plan, wanted: number): Room[] {
  const rooms: Room[] = [];
  for (let tries = 0; tries < PLACING_TRIES && rooms.length < wanted; tries++) {
    const width = rollOdd(random, ...plan.width);
    const height = rollOdd(random, ...plan.height);
    const x = rollOdd(random, MARGIN + 1, GRID.width - 1 - MARGIN - width);
    const y = rollOdd(random, 1, GRID.height - 1 - height);
    const bounds = { x, y, width, height };
    const floor = rooms.some((other) => crowds(bounds, other)) ? [] : plan.carve(random, bounds);
    if (floor.length >= MIN_ROOM_TILES) {
      rooms.push({ x, y, width, height, floor });
    }
  }
  return rooms;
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
