// Every style cuts the map into plots, and joins neighboring plots until all are joined.
import { Grid, OFF_GRID, type Point } from "../../../../engine/grid.js";
import { chance, pick, type Stream } from "../../../../engine/random.js";

export class Lattice {
  /** A plot is a tile of this grid. */
  readonly plots: Grid;
  readonly #area: Grid;

  /** Plots are at least `least` tiles apart, of which one is the wall between them. */
  constructor(area: Grid, least: Point) {
    this.#area = area;
    const fit = (tiles: number, each: number): number => {
      return Math.max(1, Math.floor((tiles + 1) / each));
    };
    this.plots = new Grid(fit(area.width, least.x), fit(area.height, least.y));
  }

  /** A plot's first and last tile. */
  cornersOf(plot: number): [Point, Point] {
    const { x, y } = this.plots.pointOf(plot);
    const next = this.#cornerAt(x + 1, y + 1);
    return [this.#cornerAt(x, y), { x: next.x - 2, y: next.y - 2 }];
  }

  /**
   * Calls `join` along a winding walk that reaches every plot. A dead end gets a second way out with
   * the chance `loops`: without loops, a hunter could never be passed.
   */
  joinAll(random: Stream, loops: number, join: (a: number, b: number) => void): void {
    const isReached = new Uint8Array(this.plots.size);
    const trail = [0];
    isReached[0] = 1;
    let isNewGround = true;
    for (let plot = trail.at(-1); plot !== undefined; plot = trail.at(-1)) {
      const neighbors = this.#neighborsOf(plot);
      const fresh = neighbors.filter((next) => !isReached[next]);
      if (fresh.length > 0) {
        const next = pick(random, fresh);
        join(plot, next);
        isReached[next] = 1;
        trail.push(next);
      } else {
        trail.pop();
        const others = neighbors.filter((next) => next !== trail.at(-1));
        if (others.length > 0 && chance(random, isNewGround ? loops : loops >> 2)) {
          join(plot, pick(random, others));
        }
      }
      isNewGround = fresh.length > 0;
    }
  }

  #neighborsOf(plot: number): number[] {
    return this.plots.beside(plot).filter((next) => next !== OFF_GRID);
  }

  #cornerAt(column: number, row: number): Point {
    return {
      x: Math.floor((column * (this.#area.width + 1)) / this.plots.width),
      y: Math.floor((row * (this.#area.height + 1)) / this.plots.height),
    };
  }
}
