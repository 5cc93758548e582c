// Finding a safe way to a goal, and following it.

import { describeOffset } from "../../../../engine/grid.js";
import { MOVES } from "../../frame/commands.js";
import { GRID, WATER } from "../../frame/terrain.js";
import type { Stop } from "./errand.js";
import type { Surroundings } from "./surroundings.js";

/** How many steps out of their way a player would go, to keep off one such tile. */
const DETOURS = { water: 4, lineOfFire: 4, creature: 12, hazard: 100 };

type IsGoal = (tile: number) => boolean;

/** The best way to the nearest goal, by no hazard. It lists the goal first, and the next step last. */
export function safeRoute(here: Surroundings, isGoal: IsGoal): number[] | undefined {
  return cheapestRoute(here, isGoal, (tile) => {
    return here.hazardAt(tile) ? undefined : costOf(here, tile);
  });
}

/** Where there is no safe route: the first hazard on the least bad one, if there is one at all. */
function hazardOnTheWay(here: Surroundings, isGoal: IsGoal): number | undefined {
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

/** Detours in a row with nothing new seen. More would be a dance with a creature that wanders. */
const MOST_DETOURS = 8;

/** Walks to the nearest goal, and keeps its route for as long as that serves. */
export class RouteFollower {
  #route: number[] = [];
  #detours = 0;
  #levelVersion = 0;

  /** Nothing, if no goal can be reached in safety. `isClosing` is for a goal that is a foe. */
  stepToward(here: Surroundings, isGoal: IsGoal, isClosing = false): string | Stop | undefined {
    if (this.#route.at(-1) === here.at) {
      this.#route.pop();
    }
    if (here.level.version !== this.#levelVersion) {
      this.#levelVersion = here.level.version;
      this.#detours = 0;
    }
    if (!this.#serves(here, isGoal)) {
      this.#detours += this.#route.length > 0 ? 1 : 0;
      this.#route = safeRoute(here, isGoal) ?? [];
    }
    const next = this.#route.at(-1);
    if (next === undefined) {
      return undefined;
    }
    const isDancing = this.#detours > MOST_DETOURS;
    const line = isDancing
      ? "Something keeps getting in your way."
      : here.objectionTo(next, isClosing);
    const direction = GRID.directionTo(here.at, next);
    return line ? { cause: "blocked", line } : direction && MOVES[direction];
  }

  #serves(here: Surroundings, isGoal: IsGoal): boolean {
    const [goal] = this.#route;
    const next = this.#route.at(-1);
    if (goal === undefined || next === undefined) {
      return false;
    }
    return isGoal(goal) && GRID.steps(here.at, next) === 1 && !here.objectionTo(next);
  }
}

/** As in "a spike trap (2 north)", if only a hazard keeps the player from a goal. */
export function describeBarrier(here: Surroundings, isGoal: IsGoal): string | undefined {
  const tile = hazardOnTheWay(here, isGoal);
  if (tile === undefined) {
    return undefined;
  }
  const point = GRID.pointOf(tile);
  const source = (here.level.isSafe(tile) && here.mimicBeside(point)) || point;
  return `${here.hazardAt(tile)} (${describeOffset(here.view.player, source)})`;
}
