import { DIRECTIONS } from "../../../engine/grid.js";
import { DistanceMap } from "../../../engine/paths.js";
import { MOVES } from "../frame/commands.js";
import type { KnownLevel } from "../frame/known-level.js";
import { GRID, TRAP } from "../frame/terrain.js";

/**
 * The unknown recedes with nearly every step toward it. To search less often, a walk there goes on
 * for this many steps even so.
 */
const LEAST_STRIDE = 4;

/** The command to step onto a tile beside the player, or to strike what stands there. */
export function moveOnto(here: number, tile: number | undefined): string | undefined {
  const direction = DIRECTIONS.find((way) => GRID.neighbor(here, way) === tile);
  return direction && MOVES[direction];
}

/** Finds the way on one level. It keeps a route while that serves, and remembers failed searches. */
export class Navigator {
  readonly #level: KnownLevel;
  readonly #distances: DistanceMap;
  /** From the goal back to the next step. */
  #route: number[] = [];
  #strideLeft = 0;
  /** The level's version when a tile was found out of reach, and when all was found explored. */
  readonly #unreachableAt = new Map<number, number>();
  #exploredAt: number | undefined;
  /** For one search, in place of the safe tiles. */
  #isPassable: ((tile: number) => boolean) | undefined;

  constructor(level: KnownLevel) {
    this.#level = level;
    this.#distances = new DistanceMap(GRID, (tile) => {
      return this.#isPassable?.(tile) ?? level.isSafe(tile);
    });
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

  /** A step toward the nearest tile that borders the unknown. */
  towardUnknown(here: number): string | undefined {
    const level = this.#level;
    if (this.#exploredAt === level.version) {
      return undefined;
    }
    const goal = this.#route[0];
    this.#strideLeft--;
    const serves = goal !== undefined && (this.#strideLeft > 0 || level.bordersUnknown(goal));
    const kept = serves ? this.#stepOn(here) : undefined;
    if (kept) {
      return kept;
    }
    if (!this.#plan(here, (tile) => level.bordersUnknown(tile))) {
      this.#exploredAt = level.version;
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
