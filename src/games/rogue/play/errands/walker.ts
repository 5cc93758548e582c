import { describeOffset } from "../../../../engine/grid.js";
import { MOVES } from "../../frame/commands.js";
import { GRID } from "../../frame/terrain.js";
import type { Stop } from "./errand.js";
import { hazardOnTheWay, type IsGoal, safeRoute } from "./routes.js";
import type { Surroundings } from "./surroundings.js";

/** Detours in a row with nothing new seen. More would be a dance with a creature that wanders. */
const MOST_DETOURS = 8;

/** Walks to the nearest goal, and keeps its route for as long as that serves. */
export class Walker {
  #route: number[] = [];
  #detours = 0;
  #levelVersion = 0;

  /** Nothing, if no goal can be reached in safety. `isClosing` is for a goal that is a foe. */
  stepToward(here: Surroundings, isGoal: IsGoal, isClosing = false): string | Stop | undefined {
    if (this.#route.at(-1) === here.at) {
      this.#route.pop();
    }
    if (here.level.version !== this.#levelVersion) {
      this.#levelVersion = here.level.version;
      this.#detours = 0;
    }
    if (!this.#serves(here, isGoal)) {
      this.#detours += this.#route.length > 0 ? 1 : 0;
      this.#route = safeRoute(here, isGoal) ?? [];
    }
    const next = this.#route.at(-1);
    if (next === undefined) {
      return undefined;
    }
    const isDancing = this.#detours > MOST_DETOURS;
    const line = isDancing
      ? "Something keeps getting in your way."
      : here.objectionTo(next, isClosing);
    const direction = GRID.directionTo(here.at, next);
    return line ? { cause: "blocked", line } : direction && MOVES[direction];
  }

  #serves(here: Surroundings, isGoal: IsGoal): boolean {
    const [goal] = this.#route;
    const next = this.#route.at(-1);
    if (goal === undefined || next === undefined) {
      return false;
    }
    return isGoal(goal) && GRID.steps(here.at, next) === 1 && !here.objectionTo(next);
  }
}

/** As in "a spike trap (2 north)", if only a hazard keeps the player from a goal. */
export function describeBarrier(here: Surroundings, isGoal: IsGoal): string | undefined {
  const tile = hazardOnTheWay(here, isGoal);
  if (tile === undefined) {
    return undefined;
  }
  const point = GRID.pointOf(tile);
  const source = (here.level.isSafe(tile) && here.mimicBeside(point)) || point;
  return `${here.hazardAt(tile)} (${describeOffset(here.view.player, source)})`;
}
