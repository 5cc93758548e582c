// How a hunter that plays fair gets about. Its LOOK is all that it ever learns of map and player, and
// its routes run over its own chart. A search ends as soon as it can, so the map's size plays no part.
import {
  DIRECTIONS,
  type Direction,
  type Point,
  samePoint,
  stepFrom,
} from "../../../../engine/grid.js";
import { roll } from "../../../../engine/random.js";
import { FLOOR, MAX_MAP_SIDE, PLAYER, WALL } from "../../content/map/map.js";
import {
  type Chart,
  chartedAt,
  LOOK_RANGE,
  recordLook,
  rowsAround,
  UNSEEN,
} from "../../frame/chart.js";
import type { DoomWorld } from "../../types.js";
import { tileAt, walk } from "../ground.js";
import type { Hunter, Mind } from "../state.js";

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

export interface HunterRoute {
  readonly end: Point;
  /** As n, e, s or w. */
  readonly steps: string;
}

/**
 * The route with the least sum of steps and the `toll` at its end. A tile that is no goal has no toll.
 * Nothing, if no goal can be reached.
 */
export function bestRoute(
  { chart, random }: Mind,
  from: Point,
  tollAt: (point: Point) => number | undefined,
): HunterRoute | undefined {
  // Ties go to a direction picked afresh, so that a search follows no pattern.
  const first = roll(random, 0, DIRECTIONS.length - 1);
  const directions = [...DIRECTIONS.slice(first), ...DIRECTIONS.slice(0, first)];
  const routes: HunterRoute[] = [{ end: from, steps: "" }];
  const reached = new Set([keyOf(from)]);
  let best: HunterRoute | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const route of routes) {
    if (route.steps.length >= leastCost) {
      break;
    }
    const toll = tollAt(route.end);
    if (toll !== undefined && route.steps.length + toll < leastCost) {
      best = route;
      leastCost = route.steps.length + toll;
    }
    for (const direction of directions) {
      const end = stepFrom(route.end, direction);
      if (!reached.has(keyOf(end)) && isOpen(chartedAt(chart, end))) {
        reached.add(keyOf(end));
        routes.push({ end, steps: route.steps + direction });
      }
    }
  }
  return best;
}

/** The toll of a tile as a place to LOOK from: the less it would show, the higher. */
export function lookoutToll(chart: Chart, eye: Point): number | undefined {
  if (DIRECTIONS.every((direction) => chartedAt(chart, stepFrom(eye, direction)) !== UNSEEN)) {
    return undefined;
  }
  let known = 0;
  for (let y = eye.y - LOOK_RANGE; y <= eye.y + LOOK_RANGE; y++) {
    for (let x = eye.x - LOOK_RANGE; x <= eye.x + LOOK_RANGE; x++) {
      known += Number(chartedAt(chart, { x, y }) !== UNSEEN);
    }
  }
  return known >> 2;
}

function isOpen(tile: string): boolean {
  return tile !== WALL && tile !== UNSEEN;
}

function keyOf({ x, y }: Point): number {
  return y * (MAX_MAP_SIDE + 1) + x;
}
