import { type Direction, type Point, pointKey, stepFrom } from "../../../engine/grid.js";
import type { Path } from "../types.js";

const WAY_BACK: Readonly<Record<Direction, Direction>> = { n: "s", e: "w", s: "n", w: "e" };

/** Where some paths ran: for each tile, the sides through which it was entered or left. */
export class Trails {
  readonly #sides = new Map<string, Set<Direction>>();

  constructor(paths: readonly Path[]) {
    for (const path of paths) {
      let at: Point = path;
      for (const direction of path.steps as Iterable<Direction>) {
        this.#add(at, direction);
        at = stepFrom(at, direction);
        this.#add(at, WAY_BACK[direction]);
      }
    }
  }

  /** Nothing, if no path touched the tile. */
  sidesOf(point: Point): ReadonlySet<Direction> | undefined {
    return this.#sides.get(pointKey(point));
  }

  #add(point: Point, side: Direction): void {
    const key = pointKey(point);
    this.#sides.set(key, (this.#sides.get(key) ?? new Set<Direction>()).add(side));
  }
}
