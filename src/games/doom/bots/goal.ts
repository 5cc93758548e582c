// Where the explorer is heading: to a prize if it knows the way to one, or else to a place to LOOK from.
import { Grid, OFF_GRID } from "../../../engine/grid.js";
import { DistanceMap } from "../../../engine/paths.js";
import { LOOK_RANGE } from "../frame/chart.js";
import { isOpen, type KnownMap, TILE } from "./known-map.js";

const LOOK = new Grid(2 * LOOK_RANGE + 1, 2 * LOOK_RANGE + 1);
const EYE = LOOK.tileAt(LOOK_RANGE, LOOK_RANGE);

/** For each tile of a LOOK: those beside it, and where they lie from the eye. */
const WAYS = Array.from({ length: LOOK.size }, (_, place) => {
  return LOOK.beside(place)
    .filter((next) => next !== OFF_GRID)
    .map((next) => ({ next, dx: LOOK.x(next) - LOOK_RANGE, dy: LOOK.y(next) - LOOK_RANGE }));
});

/** What a LOOK costs, in steps, when lookouts are compared. The higher, the farther it will walk. */
const LOOK_COST = 3;

/** A search for prizes that fails is not repeated until it has cost this many tiles a turn. */
const TILES_A_TURN = 100;

export class Goal {
  readonly #map: KnownMap;
  #grid: Grid;
  #distances: DistanceMap;
  #nextFullSearch = 0;

  constructor(map: KnownMap) {
    this.#map = map;
    this.#grid = map.grid;
    this.#distances = this.#createDistances();
  }

  stepsFrom(tile: number): number {
    return this.#distances.stepsTo(tile);
  }

  /** Chooses anew. `prizes` are kinds of terrain. False if there is nowhere left to go. */
  choose(here: number, prizes: readonly number[], turn: number): boolean {
    if (this.#grid !== this.#map.grid) {
      this.#grid = this.#map.grid;
      this.#distances = this.#createDistances();
    }
    const distances = this.#distances.forget().from(here);
    const isPrize = (tile: number): boolean => prizes.includes(this.#map.terrainOf(tile));
    let goal: number | undefined;
    if (turn >= this.#nextFullSearch) {
      goal = distances.nearest(isPrize);
      this.#nextFullSearch = goal === undefined ? turn + this.#map.area / TILES_A_TURN - 1 : 0;
    }
    goal ??= this.#nearPrizeOrLookout(isPrize);
    if (goal !== undefined) {
      distances.from(goal);
    }
    return goal !== undefined;
  }

  /** The best lookout shows the most for the steps that it takes. */
  #nearPrizeOrLookout(isPrize: (tile: number) => boolean): number | undefined {
    let lookout: number | undefined;
    let bestWorth = 0;
    const last = this.#distances.nearest((tile) => {
      const cost = this.#distances.stepsTo(tile) + LOOK_COST;
      const worth = newsFrom(this.#map, tile) / cost;
      if (worth > bestWorth) {
        lookout = tile;
        bestWorth = worth;
      }
      const isTooFarToWin = LOOK.size / cost < bestWorth;
      return isPrize(tile) || isTooFarToWin;
    });
    return last !== undefined && isPrize(last) ? last : lookout;
  }

  #createDistances(): DistanceMap {
    return new DistanceMap(this.#grid, (tile) => isOpen(this.#map.terrainOf(tile)));
  }
}

/** How many tiles a LOOK from here would show anew. Those behind a wall may lie off the map. */
function newsFrom(map: KnownMap, eye: number): number {
  const waiting = [EYE];
  // A bit for each tile of the LOOK.
  let reached = 1 << EYE;
  let news = 0;
  for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
    for (const { next, dx, dy } of WAYS[place] ?? []) {
      if (reached & (1 << next)) {
        continue;
      }
      reached |= 1 << next;
      const terrain = map.terrainOf(eye + dy * map.grid.width + dx);
      if (terrain === TILE.unseen || terrain === TILE.trodden) {
        news++;
      }
      if (terrain !== TILE.wall) {
        waiting.push(next);
      }
    }
  }
  return news;
}
