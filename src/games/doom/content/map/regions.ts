import { Grid } from "../../../../engine/grid.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { labelRegions } from "../../../../engine/paths.js";
import { EXIT, GOLD, type Terrain, WALL } from "./map.js";

/** A map's sets of joined tiles, numbered from 1, with the gold and exits in each. */
export class Regions {
  readonly grid: Grid;
  readonly count: number;
  /** All the rows, end to end. */
  readonly #tiles: string;
  readonly #labels: Int32Array;
  readonly #gold: Int32Array;
  readonly #exits: Int32Array;

  constructor(rows: Terrain["rows"]) {
    this.#tiles = rows.join("");
    this.grid = new Grid(rows[0]?.length ?? 0, rows.length);
    this.#labels = labelRegions(this.grid, (tile) => this.terrainOf(tile) !== WALL);
    this.count = this.#labels.reduce((most, label) => Math.max(most, label), 0);
    this.#gold = this.#tally(GOLD);
    this.#exits = this.#tally(EXIT);
  }

  terrainOf(tile: number): string {
    return this.#tiles.charAt(tile);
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
    let tile = this.#tiles.indexOf(wanted);
    while (tile >= 0) {
      const region = this.regionOf(tile);
      counts[region] = (counts[region] ?? 0) + 1;
      tile = this.#tiles.indexOf(wanted, tile + 1);
    }
    return counts;
  }
}

/** The reader works them out, and every game on the map finds them ready. */
export const regionsOf = memoByIdentity((rows: Terrain["rows"]) => new Regions(rows));
