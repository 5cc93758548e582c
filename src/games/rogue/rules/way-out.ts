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
    let steps = tile === this.#level.up ? 0 : NO_WAY;
    for (const next of GRID.beside(tile)) {
      steps = Math.min(steps, this.#stepsAt(next) + 1);
    }
    if (steps < this.#stepsAt(tile)) {
      this.#steps[tile] = steps;
      this.#spreadFrom(tile);
    }
  }

  #stepsAt(tile: number): number {
    return this.#steps[tile] ?? NO_WAY;
  }

  #spreadFrom(first: number): void {
    const waiting = [first];
    for (const tile of waiting) {
      const steps = this.#stepsAt(tile) + 1;
      for (const next of GRID.beside(tile)) {
        if (steps < this.#stepsAt(next) && isWalkable(this.#level.known, next)) {
          this.#steps[next] = steps;
          waiting.push(next);
        }
      }
    }
  }
}
