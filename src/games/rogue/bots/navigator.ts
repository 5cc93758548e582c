import { DIRECTIONS, OFF_GRID } from "../../../engine/grid.js";
import { DistanceMap } from "../../../engine/paths.js";
import { MOVES } from "../frame/commands.js";
import type { KnownLevel } from "../frame/known-level.js";
import { GRID, TRAP, UNKNOWN } from "../frame/terrain.js";

/**
 * The unknown recedes with nearly every step toward it. To search less often, a walk there goes on
 * for this many steps even so.
 */
const LEAST_STRIDE = 4;

/** Unknown ground that is thinner than this is a corner, or the back of a pillar. */
const PROMISING_DEPTH = 4;

/** The command to step onto a tile beside the player, or to strike what stands there. */
export function moveOnto(here: number, tile: number | undefined): string | undefined {
  const direction = DIRECTIONS.find((way) => GRID.neighbor(here, way) === tile);
  return direction && MOVES[direction];
}

/** Finds the way on one level. It keeps a route while that serves, and remembers failed searches. */
export class Navigator {
  /** The stairs by which the bot means to leave, if it knows them. Detours are measured against those. */
  exit: number | undefined;
  readonly #level: KnownLevel;
  readonly #distances: DistanceMap;
  readonly #fromExit: DistanceMap;
  #fromExitAt = -1;
  /** From the goal back to the next step. */
  #route: number[] = [];
  #strideLeft = 0;
  /** The level's version when a tile was found out of reach, and when all was found explored. */
  readonly #unreachableAt = new Map<number, number>();
  readonly #exploredAt = new Map<number, number>();
  /** For one search, in place of the safe tiles. */
  #isPassable: ((tile: number) => boolean) | undefined;

  constructor(level: KnownLevel) {
    this.#level = level;
    this.#distances = new DistanceMap(GRID, (tile) => {
      return this.#isPassable?.(tile) ?? level.isSafe(tile);
    });
    this.#fromExit = new DistanceMap(GRID, (tile) => level.isSafe(tile));
  }

  /** Infinity if no way is known. */
  stepsToExit(tile: number): number {
    if (this.#fromExitAt !== this.#level.version) {
      this.#fromExitAt = this.#level.version;
      this.#fromExit.forget();
    }
    const { exit } = this;
    return exit === undefined ? Number.POSITIVE_INFINITY : this.#fromExit.from(exit).stepsTo(tile);
  }

  /** The steps that it adds to the way out to pass by a tile. With no way out known, the steps to it. */
  detourTo(here: number, tile: number): number {
    this.#distances.forget().from(here);
    const approach = this.#level.isSafe(tile)
      ? tile
      : this.#distances.nearest((near) => GRID.steps(near, tile) <= 1);
    return approach === undefined ? Number.POSITIVE_INFINITY : this.#detour(here, approach);
  }

  /** A step toward the nearest of these tiles. It strikes whatever stands in the way. */
  toward(here: number, tiles: readonly number[]): string | undefined {
    const { version } = this.#level;
    const goal = this.#route[0];
    const kept = goal !== undefined && tiles.includes(goal) ? this.#stepOn(here) : undefined;
    if (kept || tiles.every((tile) => this.#unreachableAt.get(tile) === version)) {
      return kept;
    }
    if (!this.#plan(here, (tile) => tiles.includes(tile))) {
      for (const tile of tiles) {
        this.#unreachableAt.set(tile, version);
      }
      return undefined;
    }
    return this.#stepOn(here);
  }

  /** A step toward the nearest tile that borders the unknown. With `detour`, only where that has promise. */
  towardUnknown(here: number, detour = Number.POSITIVE_INFINITY): string | undefined {
    const level = this.#level;
    if (this.#exploredAt.get(detour) === level.version) {
      return undefined;
    }
    const goal = this.#route[0];
    this.#strideLeft--;
    const serves = goal !== undefined && (this.#strideLeft > 0 || level.bordersUnknown(goal));
    const kept = serves ? this.#stepOn(here) : undefined;
    if (kept) {
      return kept;
    }
    const isGoal = Number.isFinite(detour)
      ? (tile: number) => this.#hasPromise(tile) && this.#detour(here, tile) <= detour
      : (tile: number) => level.bordersUnknown(tile);
    if (!this.#plan(here, isGoal)) {
      this.#exploredAt.set(detour, level.version);
      return undefined;
    }
    this.#strideLeft = LEAST_STRIDE;
    return this.#stepOn(here);
  }

  /** A step toward a tile behind seals and traps. It crosses a trap only if there is no other way. */
  through(here: number, goal: number, mayCross: (tile: number) => boolean): string | undefined {
    const level = this.#level;
    const isGoal = (tile: number): boolean => tile === goal;
    const isOpen = (tile: number): boolean => level.isOpen(tile) && mayCross(tile);
    return (
      (this.#route[0] === goal ? this.#stepOn(here) : undefined) ??
      this.search(here, isGoal, (tile) => isOpen(tile) && level.terrainAt(tile) !== TRAP) ??
      this.search(here, isGoal, isOpen)
    );
  }

  /** A step toward the nearest goal that is no more than so many steps away. */
  nearby(here: number, isGoal: (tile: number) => boolean, steps: number): string | undefined {
    const distances = this.#distances.forget().from(here);
    const found = distances.nearest((tile) => isGoal(tile) || distances.stepsTo(tile) > steps);
    return found !== undefined && isGoal(found) ? this.toward(here, [found]) : undefined;
  }

  /** A step toward the nearest goal, over tiles of the caller's choice. It searches each time. */
  search(
    here: number,
    isGoal: (tile: number) => boolean,
    isPassable: (tile: number) => boolean,
  ): string | undefined {
    this.#isPassable = isPassable;
    const isFound = this.#plan(here, isGoal);
    this.#isPassable = undefined;
    return isFound ? this.#stepOn(here) : undefined;
  }

  #hasPromise(tile: number): boolean {
    return DIRECTIONS.some((way) => {
      let at = tile;
      for (let steps = 0; steps < PROMISING_DEPTH; steps++) {
        at = GRID.neighbor(at, way);
        if (at === OFF_GRID || this.#level.terrainAt(at) !== UNKNOWN) {
          return false;
        }
      }
      return true;
    });
  }

  /** The distances must be measured from `here` already. */
  #detour(here: number, tile: number): number {
    const there = this.#distances.stepsTo(tile);
    const direct = this.stepsToExit(here);
    return Number.isFinite(direct) ? there + this.stepsToExit(tile) - direct : there;
  }

  /** A search that fails leaves the old route as it was. */
  #plan(here: number, isGoal: (tile: number) => boolean): boolean {
    const goal = this.#distances.forget().from(here).nearest(isGoal);
    if (goal !== undefined) {
      this.#route = this.#distances.walkBack(goal);
      this.#strideLeft = 0;
    }
    return goal !== undefined;
  }

  /** Nothing if the route is at its end, or the player has left it. */
  #stepOn(here: number): string | undefined {
    if (this.#route.at(-1) === here) {
      this.#route.pop();
    }
    return moveOnto(here, this.#route.at(-1));
  }
}
