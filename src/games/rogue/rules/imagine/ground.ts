// Digs the unknown part of a level: the rest of the rooms that are partly seen, new rooms, and tunnels.
import { leastBy } from "../../../../engine/math.js";
import { DistanceMap, labelRegions } from "../../../../engine/paths.js";
import { pick, roll, type Stream } from "../../../../engine/random.js";
import { tunnelsTo } from "../../../../engine/tunnels.js";
import type { RoomShape } from "../../content/schema.js";
import { FLOOR, GRID, isFlyable, isWalkable, UNKNOWN, WALL } from "../../frame/terrain.js";
import { PLANS, placeRooms, type Rectangle, type Room } from "../levels/rooms.js";

/** A room that is partly seen is the best of so many. */
const ROOMS_TRIED = 24;
/** New rooms are taken from so many layouts, wherever they fit. */
const LAYOUTS_TRIED = 4;
/** About what the tunnels and tombs of a level add to the floor of its rooms. */
const TILES_OUTSIDE_ROOMS = 70;

export class Ground {
  /** The whole level. */
  readonly tiles: Uint8Array;
  /** Those that have been dug, each with only the floor that was unknown. */
  rooms: Room[] = [];
  readonly #random: Stream;
  readonly #plan: (typeof PLANS)[RoomShape];
  readonly #fixed: Uint8Array;
  /** Open tiles that are fixed, and have unknown ones beside them. */
  readonly #frontier: number[] = [];
  readonly #fixedFloor: number[] = [];

  /** Only the unknown tiles of `fixed` are dug, and all that is dug can be walked to from `origin`. */
  constructor(random: Stream, shape: RoomShape, fixed: Uint8Array, origin: number) {
    this.#random = random;
    this.#plan = PLANS[shape];
    this.#fixed = fixed;
    this.tiles = fixed.slice();
    const isFree = (tile: number): boolean => this.isFree(tile);
    for (let tile = 0; tile < GRID.size; tile++) {
      if (fixed[tile] === UNKNOWN) {
        this.tiles[tile] = WALL;
      } else if (isWalkable(fixed, tile)) {
        this.#fixedFloor.push(tile);
        if (GRID.beside(tile).some(isFree)) {
          this.#frontier.push(tile);
        }
      }
    }
    if (this.#frontier.length > 0) {
      const mouths = this.#finishRooms();
      const finished = this.rooms.length;
      this.#addRooms();
      this.#lengthen(mouths, this.rooms.slice(finished));
      this.#join(origin);
    }
  }

  /** Whether it is unknown, and not at the edge of the level. */
  isFree(tile: number): boolean {
    if (this.#fixed[tile] !== UNKNOWN) {
      return false;
    }
    const x = GRID.x(tile);
    return x > 0 && x < GRID.width - 1 && tile > GRID.width && tile < GRID.size - GRID.width;
  }

  /** Gives the rest of the frontier, which is where tunnels lead out of sight. */
  #finishRooms(): number[] {
    const finished: Rectangle[] = [];
    const isLeft = (tile: number): boolean => !finished.some((room) => holds(room, tile));
    for (const tile of this.#frontier) {
      if (isLeft(tile) && this.#isInRoom(tile)) {
        const tried = Array.from({ length: ROOMS_TRIED }, () => this.#rollAround(tile));
        const bounds = leastBy(tried, (it) => this.#misfitOf(it)) as Rectangle;
        finished.push(bounds);
        this.#digRoom({ ...bounds, floor: this.#plan.carve(this.#random, bounds) });
      }
    }
    return this.#frontier.filter(isLeft);
  }

  /** Whether it is one of a square of four open tiles, which no tunnel has. */
  #isInRoom(tile: number): boolean {
    const fixed = this.#fixed;
    const isOpen = (at: number): boolean => fixed[at] !== UNKNOWN && isFlyable(fixed, at);
    return [-1, 1].some((across) => {
      return [-GRID.width, GRID.width].some((down) => {
        return (
          isOpen(tile + across) && isOpen(tile + down) && isFlyable(fixed, tile + across + down)
        );
      });
    });
  }

  /** Rooms keep to odd rows and columns. */
  #rollAround(tile: number): Rectangle {
    const rollSpan = (at: number, [low, high]: readonly [number, number], side: number) => {
      const length = roll(this.#random, low, high) | 1;
      const first = (at - roll(this.#random, 1, length)) | 1;
      return [Math.max(1, Math.min(first, (side - 2 - length) | 1)), length] as const;
    };
    const [x, width] = rollSpan(GRID.x(tile), this.#plan.width, GRID.width);
    const [y, height] = rollSpan(GRID.y(tile), this.#plan.height, GRID.height);
    return { x, y, width, height };
  }

  /** The known walls where it would have floor, and the open tiles where it would have walls. */
  #misfitOf({ x, y, width, height }: Rectangle): number {
    let misfit = 0;
    for (let row = -1; row <= height; row++) {
      for (let column = -1; column <= width; column++) {
        const terrain = this.#fixed[(y + row) * GRID.width + x + column];
        const isWall = row < 0 || row === height || column < 0 || column === width;
        misfit += Number(terrain !== UNKNOWN && (terrain === WALL) !== isWall);
      }
    }
    return misfit;
  }

  /** Until the level has about as much floor as a new one. */
  #addRooms(): void {
    const areaOf = (rooms: readonly Room[]) => rooms.reduce((sum, it) => sum + it.floor.length, 0);
    let wanted: number | undefined;
    for (let tries = 0; tries < LAYOUTS_TRIED; tries++) {
      const rooms = placeRooms(this.#random, this.#plan);
      const share = Math.min(1, this.#fixedFloor.length / areaOf(rooms));
      wanted ??= areaOf(rooms) + share * TILES_OUTSIDE_ROOMS - this.#fixedFloor.length;
      for (const room of rooms) {
        if (areaOf(this.rooms) + room.floor.length / 2 > wanted) {
          return;
        }
        if (this.#hasSpace(room)) {
          this.#digRoom(room);
        }
      }
    }
  }

  #hasSpace({ x, y, width, height, floor }: Room): boolean {
    for (let row = y - 1; row <= y + height; row++) {
      for (let column = x - 1; column <= x + width; column++) {
        if (this.tiles[row * GRID.width + column] !== WALL) {
          return false;
        }
      }
    }
    return floor.every((tile) => this.isFree(tile));
  }

  #digRoom(room: Room): void {
    const floor = room.floor.filter((tile) => this.isFree(tile) && this.tiles[tile] === WALL);
    this.#dig(floor);
    this.rooms.push({ ...room, floor });
  }

  #dig(tiles: readonly number[]): void {
    for (const tile of tiles) {
      this.tiles[tile] = FLOOR;
    }
  }

  /** Tunnels keep to odd rows and columns, as rooms do. */
  #suitsTunnel(tile: number): boolean {
    return this.isFree(tile) && (GRID.x(tile) % 2 === 1 || GRID.y(tile) % 2 === 1);
  }

  /** Each tunnel leads on to the nearest new room. */
  #lengthen(mouths: readonly number[], rooms: readonly Room[]): void {
    const floor = new Set(rooms.flatMap((room) => room.floor));
    const ways = new DistanceMap(GRID, (tile) => this.#suitsTunnel(tile));
    for (const mouth of floor.size > 0 ? mouths : []) {
      const end = ways.from(mouth).nearest((tile) => floor.has(tile));
      this.#dig(end === undefined ? [] : ways.walkBack(end));
    }
  }

  /** What no tunnel can reach is filled in again. */
  #join(origin: number): void {
    const { tiles } = this;
    const isOpen = (tile: number): boolean => isWalkable(tiles, tile);
    const hubs = this.rooms.flatMap(({ floor }) =>
      floor.length > 0 ? pick(this.#random, floor) : [],
    );
    const goals = [...this.#frontier, ...hubs];
    this.#dig(tunnelsTo(GRID, origin, goals, isOpen, (tile) => this.#suitsTunnel(tile)));
    this.#dig(tunnelsTo(GRID, origin, this.#frontier, isOpen, (tile) => this.isFree(tile)));
    const regions = labelRegions(GRID, isOpen);
    for (let tile = 0; tile < GRID.size; tile++) {
      if (regions[tile] !== regions[origin] && this.#fixed[tile] === UNKNOWN) {
        tiles[tile] = WALL;
      }
    }
    this.rooms = this.rooms
      .map((room) => ({ ...room, floor: room.floor.filter(isOpen) }))
      .filter(({ floor }) => floor.length > 0);
  }
}

function holds({ x, y, width, height }: Rectangle, tile: number): boolean {
  const [across, down] = [GRID.x(tile) - x, GRID.y(tile) - y];
  return across >= 0 && across < width && down >= 0 && down < height;
}
