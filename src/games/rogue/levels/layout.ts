// Digs a level's rooms and tunnels.
import type { Point } from "../../../engine/grid.js";
import { chance, pick, roll, type Stream } from "../../../engine/random.js";
import { DOWN_STAIRS, FLOOR, GRID, UP_STAIRS, WALL } from "../terrain.js";

/** Its floor, without its walls. */
export interface Room extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly tiles: Uint8Array;
  readonly rooms: readonly Room[];
  readonly up: number;
  readonly down: number;
}

const MIN_ROOM_TILES = 16;
const MIN_TILES_IN_ROOMS = 200;
const ROOM_COUNT = { min: 7, max: 10 };
const PLACING_TRIES = 80;
/** Tunnels beyond those that join the rooms, so that there is more than one way round. */
const LOOPS = 2;

export function digLayout(random: Stream): Layout {
  const rooms = placeRooms(random);
  const tiles = new Uint8Array(GRID.size).fill(WALL);
  for (const room of rooms) {
    for (const tile of tilesOf(room)) {
      tiles[tile] = FLOOR;
    }
  }
  for (const [from, to] of planTunnels(random, rooms)) {
    digTunnel(random, tiles, tunnelEnd(random, from), tunnelEnd(random, to));
  }

  const first = pick(random, rooms);
  const farHalf = byDistanceFrom(first, rooms).slice(Math.floor(rooms.length / 2));
  const up = pick(random, tilesOf(first));
  const down = pick(random, tilesOf(pick(random, farHalf)));
  tiles[up] = UP_STAIRS;
  tiles[down] = DOWN_STAIRS;
  return { tiles, rooms, up, down };
}

export function tilesOf(room: Room): number[] {
  const tiles: number[] = [];
  for (let y = room.y; y < room.y + room.height; y++) {
    for (let x = room.x; x < room.x + room.width; x++) {
      tiles.push(GRID.tileAt(x, y));
    }
  }
  return tiles;
}

/** Rooms and tunnels keep to odd rows and columns, so a tunnel never shaves off a room's wall. */
function rollOdd(random: Stream, low: number, high: number): number {
  return 2 * roll(random, Math.floor(low / 2), Math.floor((high - 1) / 2)) + 1;
}

function area(room: Room): number {
  return room.width * room.height;
}

function placeRooms(random: Stream): Room[] {
  for (;;) {
    const rooms = scatterRooms(random, roll(random, ROOM_COUNT.min, ROOM_COUNT.max));
    const tiles = rooms.reduce((sum, room) => sum + area(room), 0);
    if (rooms.length >= ROOM_COUNT.min && tiles >= MIN_TILES_IN_ROOMS) {
      return rooms;
    }
  }
}

function scatterRooms(random: Stream, wanted: number): Room[] {
  const rooms: Room[] = [];
  for (let tries = 0; tries < PLACING_TRIES && rooms.length < wanted; tries++) {
    const width = rollOdd(random, 5, 13);
    const height = rollOdd(random, 3, 7);
    const x = rollOdd(random, 1, GRID.width - 1 - width);
    const y = rollOdd(random, 1, GRID.height - 1 - height);
    const room = { x, y, width, height };
    if (area(room) >= MIN_ROOM_TILES && !rooms.some((other) => crowds(room, other))) {
      rooms.push(room);
    }
  }
  return rooms;
}

/** Side by side, two rooms need space for a tunnel; one above another, only a wall. */
function crowds(a: Room, b: Room): boolean {
  const sharesColumns = a.x < b.x + b.width + 3 && b.x < a.x + a.width + 3;
  const sharesRows = a.y < b.y + b.height + 1 && b.y < a.y + a.height + 1;
  return sharesColumns && sharesRows;
}

/** Between centers, doubled to stay whole. */
function distance(a: Room, b: Room): number {
  const dx = 2 * (a.x - b.x) + a.width - b.width;
  const dy = 2 * (a.y - b.y) + a.height - b.height;
  return Math.abs(dx) + Math.abs(dy);
}

function byDistanceFrom(room: Room, rooms: readonly Room[]): Room[] {
  return rooms.toSorted((a, b) => distance(room, a) - distance(room, b));
}

/** From west to east, each room joins the nearest of those before it, which joins them all. */
function planTunnels(random: Stream, rooms: readonly Room[]): [Room, Room][] {
  const eastward = rooms.toSorted((a, b) => a.x - b.x);
  const tunnels: [Room, Room][] = [];
  eastward.forEach((room, index) => {
    const [nearest] = byDistanceFrom(room, eastward.slice(0, index));
    if (nearest) {
      tunnels.push([room, nearest]);
    }
  });
  for (let loop = 0; loop < LOOPS; loop++) {
    const room = pick(random, rooms);
    const strangers = rooms.filter((other) => {
      return other !== room && !tunnels.some((ends) => ends.includes(room) && ends.includes(other));
    });
    const [nearest] = byDistanceFrom(room, strangers);
    if (nearest) {
      tunnels.push([room, nearest]);
    }
  }
  return tunnels;
}

function tunnelEnd(random: Stream, room: Room): Point {
  return {
    x: rollOdd(random, room.x, room.x + room.width - 1),
    y: rollOdd(random, room.y, room.y + room.height - 1),
  };
}

function digTunnel(random: Stream, tiles: Uint8Array, from: Point, to: Point): void {
  const corner = chance(random, 50) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  for (const end of [from, to]) {
    const stretch = {
      x: Math.min(end.x, corner.x),
      y: Math.min(end.y, corner.y),
      width: Math.abs(end.x - corner.x) + 1,
      height: Math.abs(end.y - corner.y) + 1,
    };
    for (const tile of tilesOf(stretch)) {
      tiles[tile] = FLOOR;
    }
  }
}
