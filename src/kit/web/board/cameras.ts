import type { Point, Size } from "../../../engine/grid.js";
import { clamp } from "../../../engine/math.js";
import type { Camera } from "./scene.js";

const FOLLOWING_TILES = { least: 24, most: 52 };
const WHOLE_MAP_TILES = { least: 7, most: 52 };

/**
 * Keeps `hero` in the middle, with `across` tiles in view if they can be large enough to read. Where
 * they cannot, it leans as far as it must to show the `threats`.
 */
export function following(
  room: Size,
  hero: Point,
  across: number,
  zoom: number,
  threats: readonly Point[] = [],
): Camera {
  const { least, most } = FOLLOWING_TILES;
  const tile = zoom * clamp(Math.min(room.width, room.height) / across, least, most);
  const along = (axis: keyof Point, side: keyof Size): number => {
    const reach = Math.max(1, (room[side] / tile - 1) / 2);
    const offsets = threats.map((threat) => threat[axis] - hero[axis]);
    const lean =
      Math.max(0, Math.max(...offsets) - reach) + Math.min(0, Math.min(...offsets) + reach);
    return hero[axis] + clamp(lean, 1 - reach, reach - 1);
  };
  return { focus: { x: along("x", "width"), y: along("y", "height") }, tile };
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
