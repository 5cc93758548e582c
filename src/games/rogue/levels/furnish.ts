// Gives a bare layout the terrain of its style. Nothing here may cut a safe way between two tiles.
import type { Frozen } from "../../../engine/freeze.js";
import { DistanceMap } from "../../../engine/paths.js";
import { chance, pick, roll, type Stream } from "../../../engine/random.js";
import type { Style } from "../content/types.js";
import { tilesBeside } from "../occupancy.js";
import { CHASM, DOOR, FLOOR, GRASS, GRID, isSafe, SHRINE, TRAP, WALL, WATER } from "../terrain.js";
import type { Layout } from "./layout.js";
import { MIN_ROOM_TILES, tilesOf } from "./rooms.js";

const PATCH_TILES = { least: 6, most: 16 };
/** The rules ask for 200. The rest is for a vault to take. */
const MIN_TILES_LEFT = 212;

export function openChasms(random: Stream, layout: Layout, count: number): void {
  const { tiles } = layout;
  for (let opened = 0; opened < count; opened++) {
    const patch = growPatch(random, layout);
    lay(tiles, patch, CHASM);
    if (!isSound(layout)) {
      lay(tiles, patch, FLOOR);
    }
  }
}

export function furnish(
  random: Stream,
  layout: Layout,
  style: Frozen<Style>,
  hasShrine: boolean,
): void {
  const { tiles } = layout;
  hangDoors(random, layout, style.doors);
  for (let laid = 0; laid < style.traps; laid++) {
    layInTheOpen(random, layout, TRAP);
  }
  if (hasShrine) {
    layInTheOpen(random, layout, SHRINE);
  }
  for (let laid = 0; laid < style.grass + style.water; laid++) {
    lay(tiles, growPatch(random, layout), laid < style.grass ? GRASS : WATER);
  }
}

/** The bare floor of all rooms. */
export function floorOf({ tiles, rooms }: Layout): number[] {
  return rooms.flatMap((room) => room.floor).filter((tile) => tiles[tile] === FLOOR);
}

function lay(tiles: Uint8Array, patch: readonly number[], terrain: number): void {
  for (const tile of patch) {
    tiles[tile] = terrain;
  }
}

/** A ragged patch of one room's bare floor. */
function growPatch(random: Stream, { tiles, rooms }: Layout): number[] {
  const floor = pick(random, rooms).floor.filter((tile) => tiles[tile] === FLOOR);
  if (floor.length === 0) {
    return [];
  }
  const patch = [pick(random, floor)];
  for (let left = roll(random, PATCH_TILES.least, PATCH_TILES.most) - 1; left > 0; left--) {
    // A tile beside several of the patch is listed as often, which keeps the patch round.
    const edge = patch.flatMap(tilesBeside).filter((tile) => {
      return floor.includes(tile) && !patch.includes(tile);
    });
    if (edge.length > 0) {
      patch.push(pick(random, edge));
    }
  }
  return patch;
}

function isSound({ tiles, rooms, up }: Layout): boolean {
  const sizes = rooms.map((room) => room.floor.filter((tile) => isSafe(tiles, tile)).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (Math.min(...sizes) < MIN_ROOM_TILES || total < MIN_TILES_LEFT) {
    return false;
  }
  const walks = new DistanceMap(GRID, (tile) => isSafe(tiles, tile)).from(up);
  return tiles.every((_, tile) => !isSafe(tiles, tile) || Number.isFinite(walks.stepsTo(tile)));
}

/** With safe tiles all around it, there is always a way past. */
function layInTheOpen(random: Stream, layout: Layout, terrain: number): void {
  const { tiles } = layout;
  const choices = floorOf(layout).filter((tile) => {
    const around = tilesOf({ x: GRID.x(tile) - 1, y: GRID.y(tile) - 1, width: 3, height: 3 });
    return around.every((near) => isSafe(tiles, near));
  });
  if (choices.length > 0) {
    tiles[pick(random, choices)] = terrain;
  }
}

function hangDoors(random: Stream, { tiles, rooms }: Layout, percent: number): void {
  const indoors = new Set(rooms.flatMap((room) => room.floor));
  const thresholds = new Set([...indoors].flatMap(tilesBeside));
  for (const tile of thresholds) {
    if (tiles[tile] !== FLOOR || indoors.has(tile)) {
      continue;
    }
    const [north, east, south, west] = tilesBeside(tile).map((near) => tiles[near]);
    const isInWall = (north === WALL && south === WALL) || (east === WALL && west === WALL);
    if (isInWall && ![north, east, south, west].includes(DOOR) && chance(random, percent)) {
      tiles[tile] = DOOR;
    }
  }
}
