import { Grid } from "../../../engine/grid.js";
import { labelRegions } from "../../../engine/paths.js";
import { EXIT, GOLD, type Terrain, terrainAt, WALL } from "./map.js";

/** A map's sets of joined tiles, numbered from 1, with the gold and exits in each. */
export class Regions {
  readonly grid: Grid;
  readonly count: number;
  readonly #terrain: Terrain;
  readonly #labels: Int32Array;
  readonly #gold: Int32Array;
  readonly #exits: Int32Array;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.grid = new Grid(terrain.width, terrain.height);
    this.#labels = labelRegions(this.grid, (tile) => this.terrainOf(tile) !== WALL);
    this.count = this.#labels.reduce((most, label) => Math.max(most, label), 0);
    this.#gold = this.#tally(GOLD);
    this.#exits = this.#tally(EXIT);
  }

  terrainOf(tile: number): string {
    return terrainAt(this.#terrain, this.grid.x(tile), this.grid.y(tile));
  }

  /** 0 for a wall. */
  regionOf(tile: number): number {
    return this.#labels[tile] ?? 0;
  }

  goldIn(region: number): number {
    return this.#gold[region] ?? 0;
  }

  hasExit(region: number): boolean {
    return (this.#exits[region] ?? 0) > 0;
  }

  isWinnable(region: number, win: number): boolean {
    return this.hasExit(region) && this.goldIn(region) >= win;
  }

  get gold(): number {
    return this.#gold.reduce((sum, count) => sum + count, 0);
  }

  get exits(): number {
    return this.#exits.reduce((sum, count) => sum + count, 0);
  }

  /** The most gold that can be carried to an exit. */
  get reachableGold(): number {
    return this.#gold.reduce((most, count, region) => {
      return this.hasExit(region) ? Math.max(most, count) : most;
    }, 0);
  }

  #tally(wanted: string): Int32Array {
    const counts = new Int32Array(this.count + 1);
    this.#labels.forEach((region, tile) => {
      if (this.terrainOf(tile) === wanted) {
        counts[region] = (counts[region] ?? 0) + 1;
      }
    });
    return counts;
  }
}
