// The tracker sweeps the map, and goes to wherever a LOOK has shown it the player.
import { samePoint, stepsApart } from "../../../../engine/grid.js";
import { PLAYER } from "../../content/map/map.js";
import { blankChart, findInLook } from "../../frame/chart.js";
import type { DoomWorld } from "../../types.js";
import type { Hunter } from "../state.js";
import {
  bestRoute,
  followRoute,
  type HunterRoute,
  lookAround,
  lookoutToll,
  remember,
} from "./navigation.js";

/** It gives up on a sighting once the search for a way there has led it this far off. */
const FARTHEST_QUARRY = 8;

/** It would walk this much farther to reach the quarry than to look for a way to it. */
const QUARRY_WORTH = 10;

export function track(world: DoomWorld, hunter: Hunter): undefined {
  if (!followRoute(hunter)) {
    think(hunter, lookAround(world, hunter));
  }
}

/** It is given no world, so it cannot cheat. */
function think(hunter: Hunter, rows: readonly string[]): void {
  const { at, mind } = hunter;
  remember(hunter, rows);
  const [seen] = findInLook(at, rows, PLAYER);
  const gap = mind.quarry ? stepsApart(at, mind.quarry) : 0;
  mind.quarry = seen ?? (gap > 0 && gap <= FARTHEST_QUARRY ? mind.quarry : null);

  let route = nextRoute(hunter);
  // Once all is swept, or the player is on the move nearby, what it has searched counts for nothing.
  if (!route || (seen && samePoint(route.end, seen))) {
    mind.chart = blankChart();
    remember(hunter, rows);
    route ??= nextRoute(hunter);
  }
  mind.route = route?.steps ?? "";
}

function nextRoute({ at, mind }: Hunter): HunterRoute | undefined {
  const { chart, quarry } = mind;
  return bestRoute(mind, at, (point) => {
    if (quarry && samePoint(point, quarry)) {
      return 0;
    }
    const toll = lookoutToll(chart, point);
    return quarry && toll !== undefined ? toll + QUARRY_WORTH + stepsApart(point, quarry) : toll;
  });
}
