// Routes over a hunter's own chart. A search ends as soon as it can, so the map's size plays no part.
import { DIRECTIONS, type Point, stepFrom } from "../../../../engine/grid.js";
import { roll } from "../../../../engine/random.js";
import { MAX_MAP_SIDE, WALL } from "../../content/map/map.js";
import { type Chart, chartedAt, LOOK_RANGE, UNSEEN } from "../../frame/chart.js";
import type { Mind } from "../../types.js";

export interface Route {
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
): Route | undefined {
  // Ties go to a direction picked afresh, so that a search follows no pattern.
  const first = roll(random, 0, DIRECTIONS.length - 1);
  const directions = [...DIRECTIONS.slice(first), ...DIRECTIONS.slice(0, first)];
  const routes: Route[] = [{ end: from, steps: "" }];
  const reached = new Set([keyOf(from)]);
  let best: Route | undefined;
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
