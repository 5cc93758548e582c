// Digs a level's rooms and tunnels.
import type { Point } from "../../../../engine/grid.js";
import { leastBy } from "../../../../engine/math.js";
import { chance, pick, type Stream } from "../../../../engine/random.js";
import type { RoomShape } from "../../content/schema.js";
import { DOWN_STAIRS, FLOOR, GRID, UP_STAIRS, WALL } from "../../frame/terrain.js";
import { PLANS, placeRooms, type Room, tilesOf } from "./rooms.js";

export interface Layout {
  readonly tiles: Uint8Array;
  readonly rooms: readonly Room[];
  /** By tile: the number of the room that has it, from 1, or else 0. */
  readonly roomAt: Uint8Array;
  readonly up: number;
  readonly down: number;
}

export function digLayout(random: Stream, shape: RoomShape): Layout {
  const rooms = placeRooms(random, PLANS[shape]);
  const tiles = new Uint8Array(GRID.size).fill(WALL);
  const roomAt = new Uint8Array(GRID.size);
  rooms.forEach((room, index) => {
    for (const tile of room.floor) {
      tiles[tile] = FLOOR;
      roomAt[tile] = index + 1;
    }
  });
  for (const [from, to] of planTunnels(random, rooms, PLANS[shape].loops)) {
    digTunnel(random, tiles, tunnelEnd(random, from), tunnelEnd(random, to));
  }

  const first = pick(random, rooms);
  const outward = rooms.toSorted((a, b) => distance(first, a) - distance(first, b));
  const farHalf = outward.slice(Math.floor(rooms.length / 2));
  const up = pick(random, first.floor);
  const down = pick(random, pick(random, farHalf).floor);
  tiles[up] = UP_STAIRS;
  tiles[down] = DOWN_STAIRS;
  return { tiles, rooms, roomAt, up, down };
}

/** Between centers, doubled to stay whole. */
function distance(a: Room, b: Room): number {
  const dx = 2 * (a.x - b.x) + a.width - b.width;
  const dy = 2 * (a.y - b.y) + a.height - b.height;
  return Math.abs(dx) + Math.abs(dy);
}

/** From west to east, each room joins the nearest of those before it, which joins them all. */
function planTunnels(random: Stream, rooms: readonly Room[], loops: number): [Room, Room][] {
  const eastward = rooms.toSorted((a, b) => a.x - b.x);
  const tunnels: [Room, Room][] = [];
  eastward.forEach((room, index) => {
    const nearest = leastBy(eastward.slice(0, index), (other) => distance(room, other));
    if (nearest) {
      tunnels.push([room, nearest]);
    }
  });
  for (let loop = 0; loop < loops; loop++) {
    const room = pick(random, rooms);
    const strangers = rooms.filter((other) => {
      return other !== room && !tunnels.some((ends) => ends.includes(room) && ends.includes(other));
    });
    const nearest = leastBy(strangers, (other) => distance(room, other));
    if (nearest) {
      tunnels.push([room, nearest]);
    }
  }
  return tunnels;
}

function tunnelEnd(random: Stream, room: Room): Point {
  const crossings = room.floor.filter((tile) => GRID.x(tile) % 2 === 1 && GRID.y(tile) % 2 === 1);
  return GRID.pointOf(pick(random, crossings));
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
