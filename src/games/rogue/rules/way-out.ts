import { OFF_GRID } from "../../../engine/grid.js";
import { GRID, isWalkable } from "../frame/terrain.js";
import type { Level } from "./state.js";

const NO_WAY = 0xffff;

/**
 * The steps from each tile to the stairs up, by known ways alone, so that they give no secret away.
 * More knowledge can only shorten a way, so each new tile mends the figures around it and no more.
 */
export class WayOut {
  readonly #level: Level;
  readonly #steps: Uint16Array;

  /** `original` is that of the level which this one is a copy of. */
  constructor(level: Level, original?: WayOut) {
    this.#level = level;
    this.#steps = original ? original.#steps.slice() : new Uint16Array(GRID.size).fill(NO_WAY);
    this.learn(level.up);
  }

  stepsFrom(tile: number): number | null {
    const steps = this.#stepsAt(tile);
    return steps === NO_WAY ? null : steps;
  }

  learn(tile: number): void {
    if (!isWalkable(this.#level.known, tile)) {
      return;
    }
    const nearest = Math.min(
      this.#stepsAt(GRID.north(tile)),
      this.#stepsAt(GRID.east(tile)),
      this.#stepsAt(GRID.south(tile)),
      this.#stepsAt(GRID.west(tile)),
    );
    const steps = tile === this.#level.up ? 0 : nearest + 1;
    if (steps < this.#stepsAt(tile)) {
      this.#steps[tile] = steps;
      this.#spreadFrom(tile);
    }
  }

  #stepsAt(tile: number): number {
    return tile === OFF_GRID ? NO_WAY : (this.#steps[tile] ?? NO_WAY);
  }

  #spreadFrom(first: number): void {
    const waiting = [first];
    for (const tile of waiting) {
      const steps = this.#stepsAt(tile) + 1;
      this.#reach(GRID.north(tile), steps, waiting);
      this.#reach(GRID.east(tile), steps, waiting);
      this.#reach(GRID.south(tile), steps, waiting);
      this.#reach(GRID.west(tile), steps, waiting);
    }
  }

  #reach(tile: number, steps: number, waiting: number[]): void {
    if (steps < this.#stepsAt(tile) && isWalkable(this.#level.known, tile)) {
      this.#steps[tile] = steps;
      waiting.push(tile);
    }
  }
}
