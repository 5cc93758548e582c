// The player's LOOK, and what is remembered of it.
import { type Point, samePoint, stepsApart } from "../../../engine/grid.js";
import { HUNTERS } from "../content/hunters.js";
import { BOT, FLOOR, PLAYER } from "../content/map/map.js";
import { chartedAt, findInLook, recordLook, rowsAround } from "../frame/chart.js";
import type { Sighting } from "../frame/view.js";
import type { DoomWorld } from "../types.js";
import { hasHunter, tileAt } from "./ground.js";

export function look(world: DoomWorld): string[] {
  const { setup, state, cache } = world;
  const here = state.player.at;
  const rows = rowsAround(here, (point) => {
    if (samePoint(point, here)) {
      return PLAYER;
    }
    return hasHunter(state, point) ? BOT : tileAt(world, point);
  });
  // Nothing is learned of a hidden tile, unless the hunter on it could only stand on floor.
  recordLook(state.chart, here, rows, (point, glyph) => {
    const isFloor = glyph === BOT && HUNTERS[setup.options.hunter].keepsToFloor;
    return isFloor ? FLOOR : chartedAt(state.chart, point);
  });
  cache.known = null;
  noteSightings(world, findInLook(here, rows, BOT));
  return rows;
}

/**
 * One B looks like another, so which hunter was seen must not show. A sighting replaces the nearest
 * older one that could be of the same hunter, and the oldest go if there are more than hunters.
 */
function noteSightings({ setup, state }: DoomWorld, points: readonly Point[]): void {
  const { turn } = state;
  let older = state.sightings;
  for (const point of points) {
    const gapTo = (sighting: Sighting): number => stepsApart(sighting, point);
    const [same] = older
      .filter((sighting) => gapTo(sighting) <= turn - sighting.turn)
      .sort((a, b) => gapTo(a) - gapTo(b));
    older = older.filter((sighting) => sighting !== same);
  }
  const newer = points.map(({ x, y }) => ({ x, y, turn }));
  state.sightings = [...older, ...newer].slice(-setup.options.hunters);
}
