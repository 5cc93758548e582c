// Rooms and corridors, told apart by their shape alone, since the frames do not say which is which.
import { DIRECTIONS, type Direction } from "../../../../engine/grid.js";
import type { KnownLevel } from "../../frame/known-level.js";
import { CHASM, DOOR, GRID } from "../../frame/terrain.js";

export function openWaysFrom(level: KnownLevel, tile: number): Direction[] {
  return DIRECTIONS.filter((way) => level.isOpen(GRID.neighbor(tile, way)));
}

/** Whether it is part of an open space of 2 by 2 tiles. A chasm is space, and a door is not. */
export function isInRoom(level: KnownLevel, tile: number): boolean {
  const { x, y } = GRID.pointOf(tile);
  const isSpace = (dx: number, dy: number): boolean => {
    const near = GRID.tileAt(x + dx, y + dy);
    const terrain = level.terrainAt(near);
    return terrain === CHASM || (terrain !== DOOR && level.isOpen(near));
  };
  const isCorner = (dx: number, dy: number): boolean => {
    return isSpace(dx, 0) && isSpace(0, dy) && isSpace(dx, dy);
  };
  return isSpace(0, 0) && [-1, 1].some((dx) => isCorner(dx, -1) || isCorner(dx, 1));
}
