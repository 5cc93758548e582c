// Whether to step or to LOOK. A plan is a few steps and then a LOOK; its cost is the chance of being
// caught, plus a price for each step that is still left to the goal.
import { DIRECTIONS, type Direction } from "../../../engine/grid.js";
import type { Goal } from "./goal.js";
import { HORIZON, type HunterChances } from "./hunter-chances.js";
import { isOpen, type KnownMap } from "./known-map.js";
import { CENTER, STRIDES, VICINITY } from "./vicinity.js";

/**
 * How much a hunter's arrival counts, from the turn of a LOOK on. One that the LOOK shows beside the
 * player moves first, so it cannot be escaped; one that is farther off mostly can.
 */
const LOOK_RISKS = [1, 1, 0.2];

const MOST_STEPS = Math.min(HORIZON.steps, HORIZON.turns - LOOK_RISKS.length);

/** What the turn that a step takes is worth, in steps. It keeps a plan from dawdling. */
const TURN_PRICE = 0.1;

const STEP_STRIDES = DIRECTIONS.map((direction) => STRIDES[direction]);

export class Planner {
  readonly #map: KnownMap;
  readonly #hunters: HunterChances;
  readonly #goal: Goal;
  /** The cost of the best plan, by the steps taken so far and the spot. NaN until it is known. */
  readonly #costs = new Float64Array((MOST_STEPS + 1) * VICINITY.size);
  #stepPrice = 0;

  constructor(map: KnownMap, hunters: HunterChances, goal: Goal) {
    this.#map = map;
    this.#hunters = hunters;
    this.#goal = goal;
  }

  /** The first step of the best plan, or nothing if that is to LOOK now. */
  firstStep(stepPrice: number): Direction | undefined {
    this.#stepPrice = stepPrice;
    this.#costs.fill(Number.NaN);
    let best: Direction | undefined;
    let leastCost = this.#costOfLook(0, CENTER);
    for (const direction of DIRECTIONS) {
      const cost = this.#costOfStep(0, CENTER, CENTER + STRIDES[direction]);
      if (cost < leastCost) {
        best = direction;
        leastCost = cost;
      }
    }
    return best;
  }

  #costFrom(steps: number, spot: number): number {
    const index = steps * VICINITY.size + spot;
    let cost = this.#costs[index] ?? Number.NaN;
    if (Number.isNaN(cost)) {
      cost = this.#costOfLook(steps, spot);
      if (steps < MOST_STEPS) {
        for (const stride of STEP_STRIDES) {
          cost = Math.min(cost, this.#costOfStep(steps, spot, spot + stride));
        }
      }
      this.#costs[index] = cost;
    }
    return cost;
  }

  /** Hunters move first, so the player can be caught at either end of a step. */
  #costOfStep(steps: number, from: number, to: number): number {
    if (!isOpen(this.#map.terrainOf(this.#tileOf(to)))) {
      return Number.POSITIVE_INFINITY;
    }
    const chances = this.#hunters.after(steps + 1);
    const risk = (chances[from] ?? 0) + (chances[to] ?? 0);
    return risk + this.#stepPrice * TURN_PRICE + this.#costFrom(steps + 1, to);
  }

  #costOfLook(steps: number, spot: number): number {
    let cost = this.#stepPrice * this.#goal.stepsFrom(this.#tileOf(spot));
    let turns = steps;
    for (const weight of LOOK_RISKS) {
      turns++;
      cost += weight * (this.#hunters.after(turns)[spot] ?? 0);
    }
    return cost;
  }

  #tileOf(spot: number): number {
    return this.#hunters.vicinity.tiles[spot] ?? 0;
  }
}
