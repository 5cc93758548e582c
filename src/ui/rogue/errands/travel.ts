import type { Task } from "./errand.js";
import { describeBarrier, Walker } from "./walker.js";

/** It ends on the stairs. To take them is for the player to decide. */
export function travel(way: "up" | "down"): Task {
  const walker = new Walker();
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
    const isGoal = (tile: number): boolean => tile === stairs;
    const step = walker.stepToward(here, isGoal);
    if (step) {
      return step;
    }
    const barrier = describeBarrier(here, isGoal);
    const line = barrier
      ? `The only known way to the stairs ${way} lies past ${barrier}.`
      : `You know no way to the stairs ${way} yet.`;
    return { cause: "blocked", line };
  };
}
