// The map as it is now, and what stands on it.
import { type Direction, type Point, pointKey, samePoint, stepFrom } from "../../../engine/grid.js";
import { FLOOR, GOLD, terrainAt } from "../content/map/map.js";
import type { DoomWorld } from "../types.js";
import type { DoomState, Mover } from "./state.js";

/** Taken gold is floor. */
export function tileAt({ setup, state }: DoomWorld, point: Point): string {
  const tile = terrainAt(setup.content, point.x, point.y);
  return tile === GOLD && state.taken[pointKey(point)] ? FLOOR : tile;
}

/** False if there is none. */
export function takeGold(world: DoomWorld, point: Point): boolean {
  const isThere = tileAt(world, point) === GOLD;
  if (isThere) {
    world.state.taken[pointKey(point)] = true;
  }
  return isThere;
}

export function hasHunter(state: DoomState, point: Point): boolean {
  return state.hunters.some((hunter) => samePoint(hunter.at, point));
}

export function walk(mover: Mover, direction: Direction): void {
  mover.at = stepFrom(mover.at, direction);
  mover.steps += direction;
}
