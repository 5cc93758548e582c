import { GRID, WATER } from "../../frame/terrain.js";
import type { Surroundings } from "./surroundings.js";

/** How many steps out of their way a player would go, to keep off one such tile. */
const DETOURS = { water: 4, lineOfFire: 4, creature: 12, hazard: 100 };

export type IsGoal = (tile: number) => boolean;

/** The best way to the nearest goal, by no hazard. It lists the goal first, and the next step last. */
export function safeRoute(here: Surroundings, isGoal: IsGoal): number[] | undefined {
  return cheapestRoute(here, isGoal, (tile) => {
    return here.hazardAt(tile) ? undefined : costOf(here, tile);
  });
}

/** Where there is no safe route: the first hazard on the least bad one, if there is one at all. */
export function hazardOnTheWay(here: Surroundings, isGoal: IsGoal): number | undefined {
  const route = cheapestRoute(here, isGoal, (tile) => (here.hazardAt(tile) ? DETOURS.hazard : 1));
  return route?.findLast((tile) => here.hazardAt(tile));
}

function costOf(here: Surroundings, tile: number): number {
  const isBeside = GRID.steps(here.at, tile) === 1;
  if (isBeside ? here.objectionTo(tile) : here.creatureAt(tile)) {
    return 1 + DETOURS.creature;
  }
  const wading = here.level.terrainAt(tile) === WATER ? DETOURS.water : 0;
  return 1 + wading + (here.entersLineOfFire(tile) ? DETOURS.lineOfFire : 0);
}

/** A tile costs the same from every side, so the first way found to it is the cheapest. */
function cheapestRoute(
  { at, level }: Surroundings,
  isGoal: IsGoal,
  costOfEntering: (tile: number) => number | undefined,
): number[] | undefined {
  const cameFrom = new Map([[at, at]]);
  const tilesByCost = [[at]];
  for (let cost = 0; cost < tilesByCost.length; cost++) {
    for (const tile of tilesByCost[cost] ?? []) {
      if (tile !== at && isGoal(tile)) {
        return traceBack(cameFrom, tile, at);
      }
      for (const next of GRID.beside(tile)) {
        const more = level.isOpen(next) && !cameFrom.has(next) ? costOfEntering(next) : undefined;
        if (more !== undefined) {
          cameFrom.set(next, tile);
          const tiles = tilesByCost[cost + more] ?? [];
          tiles.push(next);
          tilesByCost[cost + more] = tiles;
        }
      }
    }
  }
  return undefined;
}

function traceBack(cameFrom: ReadonlyMap<number, number>, goal: number, start: number): number[] {
  const route: number[] = [];
  for (let tile = goal; tile !== start; tile = cameFrom.get(tile) ?? start) {
    route.push(tile);
  }
  return route;
}
