import type { Point } from "../../../engine/grid.js";
import type { Patch } from "../frame/chart.js";

/** The player is kept this many tiles from the edge. */
const MARGIN = 3;

/**
 * The top left tile of a view of `size` tiles. It moves from `corner` as little as it can: to show all
 * of `patch` if that fits, and always to show the player. Without a corner it centers.
 */
export function follow(corner: Point | undefined, size: Point, patch: Patch, player: Point): Point {
  const extent = { x: patch.rows[0]?.length ?? 0, y: patch.rows.length };
  const along = (axis: "x" | "y"): number => {
    const include = (from: number, low: number, high: number): number => {
      return Math.min(low, Math.max(from, high - size[axis] + 1));
    };
    const patchFits = extent[axis] > 0 && extent[axis] <= size[axis];
    const middle = patchFits ? patch[axis] + Math.floor(extent[axis] / 2) : player[axis];
    let from = corner?.[axis] ?? middle - Math.floor(size[axis] / 2);
    if (patchFits) {
      from = include(from, patch[axis], patch[axis] + extent[axis] - 1);
    }
    return include(from, player[axis] - MARGIN, player[axis] + MARGIN);
  };
  return { x: along("x"), y: along("y") };
}
