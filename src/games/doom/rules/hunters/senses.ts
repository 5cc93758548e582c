// How a hunter that plays fair gets about. Its LOOK is all that it ever learns of map and player.
import { type Direction, type Point, samePoint } from "../../../../engine/grid.js";
import { FLOOR, PLAYER } from "../../content/map/map.js";
import { chartedAt, recordLook, rowsAround, UNSEEN } from "../../frame/chart.js";
import type { DoomWorld, Hunter } from "../../types.js";
import { tileAt, walk } from "../ground.js";

/** Hunters pay no heed to one another, so only the player shows. */
export function lookAround(world: DoomWorld, { at }: Hunter): string[] {
  return rowsAround(at, (point) => {
    return samePoint(point, world.state.player.at) ? PLAYER : tileAt(world, point);
  });
}

export function remember({ at, mind: { chart } }: Hunter, rows: readonly string[]): void {
  recordLook(chart, at, rows, (point: Point) => {
    const known = chartedAt(chart, point);
    return known === UNSEEN ? FLOOR : known;
  });
}

/** False if the route is at its end. */
export function followRoute(hunter: Hunter): boolean {
  const { route } = hunter.mind;
  if (route === "") {
    return false;
  }
  walk(hunter, route.charAt(0) as Direction);
  hunter.mind.route = route.slice(1);
  return true;
}
