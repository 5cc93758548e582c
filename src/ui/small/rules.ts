import type { Run } from "../../engine/run.js";
import type { Classic } from "../../games/small/classic/types.js";
import type { Extended } from "../../games/small/extended/types.js";
import type { Small } from "../../games/small/types.js";

/** Hands a run to whichever function knows its rules. */
export function byRules<Result>(
  run: Run<Small>,
  ways: { classic(run: Run<Classic>): Result; extended(run: Run<Extended>): Result },
): Result {
  // A run's frames are all of the rules that its options name.
  return run.setup.options.rules === "extended"
    ? ways.extended(run as Run<Extended>)
    : ways.classic(run as Run<Classic>);
}
