// Gives a bare layout the terrain of its style. Nothing here may cut a safe way between two tiles.
import type { Frozen } from "../../../../engine/freeze.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { chance, pick, roll, type Stream } from "../../../../engine/random.js";
import type { Style } from "../../content/schema.js";
import {
  CHASM,
  DOOR,
  FLOOR,
  GRASS,
  GRID,
  isSafe,
  SHRINE,
  TRAP,
  WALL,
  WATER,
} from "../../frame/terrain.js";
import type { Layout } from "./layout.js";
import { MIN_ROOM_TILES } from "./rooms.js";

const PATCH_TILES = { least: 6, most: 16 };
/** The rules ask for 200. The rest is for a vault to take. */
const MIN_TILES_LEFT = 212;

export function openChasms(random: Stream, layout: Layout, count: number): void {
  const { tiles } = layout;
  let walks: DistanceMap | undefined;
  for (let opened = 0; opened < count; opened++) {
    const patch = growPatch(random, layout, CHASM);
    walks ??= new DistanceMap(GRID, (tile) => isSafe(tiles, tile));
    if (!isSound(layout, walks, patch)) {
      for (const tile of patch) {
        tiles[tile] = FLOOR;
      }
    }
  }
}

export function furnish(
  random: Stream,
  layout: Layout,
  style: Frozen<Style>,
  hasShrine: boolean,
): void {
  hangDoors(random, layout, style.doors);
  const fittings = Array.from({ length: style.traps }, () => TRAP);
  layInTheOpen(random, layout, hasShrine ? [...fittings, SHRINE] : fittings);
  for (let laid = 0; laid < style.grass + style.water; laid++) {
    growPatch(random, layout, laid < style.grass ? GRASS : WATER);
  }
}

/** The bare floor of all rooms. */
export function floorOf({ tiles, rooms }: Layout): number[] {
  const floor: number[] = [];
  for (const room of rooms) {
    for (const tile of room.floor) {
      if (tiles[tile] === FLOOR) {
        floor.push(tile);
      }
    }
  }
  return floor;
}

/** Lays a ragged patch on one room's bare floor, and gives its tiles. */
function growPatch(random: Stream, { tiles, rooms, roomAt }: Layout, terrain: number): number[] {
  const floor = pick(random, rooms).floor.filter((tile) => tiles[tile] === FLOOR);
  if (floor.length === 0) {
    return [];
  }
  const patch: number[] = [];
  // A tile beside several of the patch is listed as often, which keeps the patch round.
  let edge: number[] = [];
  const spreadTo = (tile: number): void => {
    tiles[tile] = terrain;
    patch.push(tile);
    edge = edge.filter((other) => other !== tile);
    for (const near of GRID.beside(tile)) {
      if (tiles[near] === FLOOR && roomAt[near] === roomAt[tile]) {
        edge.push(near);
      }
    }
  };
  spreadTo(pick(random, floor));
  const size = roll(random, PATCH_TILES.least, PATCH_TILES.most);
  while (patch.length < size && edge.length > 0) {
    spreadTo(pick(random, edge));
  }
  return patch;
}

function isSound({ tiles, rooms, up }: Layout, walks: DistanceMap, patch: number[]): boolean {
  const sizes = rooms.map((room) => room.floor.filter((tile) => isSafe(tiles, tile)).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (Math.min(...sizes) < MIN_ROOM_TILES || total < MIN_TILES_LEFT) {
    return false;
  }
  // All was joined before, so it still is if the patch's shores are.
  const shores = patch.flatMap((tile) => GRID.beside(tile)).filter((tile) => isSafe(tiles, tile));
  walks.forget().from(shores[0] ?? up);
  return shores.every((tile) => Number.isFinite(walks.stepsTo(tile)));
}

/** With safe tiles all around each, there is always a way past. */
function layInTheOpen(random: Stream, layout: Layout, terrains: readonly number[]): void {
  const { tiles } = layout;
  const isSafeRow = (tile: number): boolean => {
    return isSafe(tiles, tile - 1) && isSafe(tiles, tile) && isSafe(tiles, tile + 1);
  };
  const isInTheOpen = (tile: number): boolean => {
    return isSafeRow(tile) && isSafeRow(GRID.north(tile)) && isSafeRow(GRID.south(tile));
  };
  let choices: number[] | undefined;
  for (const terrain of terrains) {
    choices = (choices ?? floorOf(layout)).filter(isInTheOpen);
    if (choices.length > 0) {
      tiles[pick(random, choices)] = terrain;
    }
  }
}

function hangDoors(random: Stream, layout: Layout, percent: number): void {
  const { tiles } = layout;
  for (const tile of thresholdsOf(layout)) {
    const sides = GRID.beside(tile).map((near) => tiles[near]);
    const [north, east, south, west] = sides;
    const isInWall = (north === WALL && south === WALL) || (east === WALL && west === WALL);
    if (isInWall && !sides.includes(DOOR) && chance(random, percent)) {
      tiles[tile] = DOOR;
    }
  }
}

/** Where a tunnel meets a room. */
function thresholdsOf({ tiles, rooms, roomAt }: Layout): Set<number> {
  const thresholds = new Set<number>();
  for (const room of rooms) {
    for (const tile of room.floor) {
      for (const near of GRID.beside(tile)) {
        if (roomAt[near] === 0 && tiles[near] === FLOOR) {
          thresholds.add(near);
        }
      }
    }
  }
  return thresholds;
}
