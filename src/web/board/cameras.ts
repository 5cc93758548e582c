import { clamp } from "../../engine/clamp.js";
import type { Point } from "../../engine/grid.js";
import type { Camera, Size } from "./scene.js";

const FOLLOWING_TILES = { least: 24, most: 52 };
const WHOLE_MAP_TILES = { least: 7, most: 52 };

/** Keeps `focus` in the middle, with `across` tiles in view if they can be large enough to read. */
export function following(room: Size, focus: Point, across: number, zoom: number): Camera {
  const { least, most } = FOLLOWING_TILES;
  return { focus, tile: zoom * clamp(Math.min(room.width, room.height) / across, least, most) };
}

/** Shows the whole map if it fits, and otherwise as much of it around `focus` as does. */
export function overlooking(room: Size, map: Size, focus: Point, zoom = 1): Camera {
  const MARGIN = 0.4;
  const { least, most } = WHOLE_MAP_TILES;
  const fitting = Math.min(
    room.width / (map.width + 2 * MARGIN),
    room.height / (map.height + 2 * MARGIN),
  );
  const tile = zoom * clamp(fitting, least, most);
  const along = (wanted: number, side: keyof Size): number => {
    const slack = Math.max(0, (map[side] - room[side] / tile) / 2 + MARGIN);
    const middle = (map[side] - 1) / 2;
    return clamp(wanted, middle - slack, middle + slack);
  };
  return { focus: { x: along(focus.x, "width"), y: along(focus.y, "height") }, tile };
}
