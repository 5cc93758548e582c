import { GRID } from "../../frame/terrain.js";
import type { Stop, Task } from "./errand.js";
import { describeBarrier, RouteFollower } from "./routes.js";
import type { Surroundings } from "./surroundings.js";

/** It ends on the stairs. To take them is for the player to decide. */
export function travel(way: "up" | "down"): Task {
  const follower = new RouteFollower();
  let hasSetOut = false;

  return (here) => {
    const stairs = here.level[way];
    if (stairs === undefined) {
      return { cause: "blocked", line: `You have not found the stairs ${way} yet.` };
    }
    if (stairs === here.at) {
      // The step onto them has said that they are here.
      return hasSetOut
        ? { cause: "done" }
        : { cause: "done", line: `You are already on the stairs ${way}.` };
    }
    hasSetOut = true;
    return stepTo((tile) => tile === stairs, `the stairs ${way}`, here, follower);
  };
}

/** To a tile that the player has pointed at. It ends beside a creature that stands there. */
export function walk(goal: number): Task {
  const follower = new RouteFollower();

  return (here) => {
    const creature = here.creatureAt(goal);
    return GRID.steps(here.at, goal) <= (creature ? 1 : 0)
      ? { cause: "done" }
      : stepTo((tile) => tile === goal, "that place", here, follower, creature?.hostile);
  };
}

export function stepTo(
  isGoal: (tile: number) => boolean,
  name: string,
  here: Surroundings,
  follower: RouteFollower,
  isClosing = false,
): string | Stop {
  const step = follower.stepToward(here, isGoal, isClosing);
  if (step) {
    return step;
  }
  const barrier = describeBarrier(here, isGoal);
  const line = barrier
    ? `The only known way to ${name} lies past ${barrier}.`
    : `You know no way to ${name} yet.`;
  return { cause: "blocked", line };
}
