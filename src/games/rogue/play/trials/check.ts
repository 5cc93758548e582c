// All that is said of a trial's file: its mistakes, and whether it can be won.
import type { Problem } from "../../../../engine/errors.js";
import type { Recipe } from "../../../../engine/game.js";
import { createRecipe } from "../../../../engine/run.js";
import { withCommas } from "../../../../engine/text.js";
import { rogueFormat } from "../../content/format.js";
import { readTrial } from "../../content/trials/read.js";
import { type SearchProgress, solve, type Verdict } from "../../frame/solving.js";
import { rogue } from "../../index.js";
import type { Rogue } from "../../types.js";

export interface TrialReport {
  readonly problems: readonly Problem[];
  /** Nothing, if the file has an error. */
  readonly verdict?: Verdict;
}

/** Yields as the search does, which it gives up once `isOutOfTime` says so. */
export function* checkTrial(
  text: string,
  isOutOfTime: () => boolean,
): Generator<SearchProgress, TrialReport> {
  const { content, problems, placeOf } = readTrial(text, rogueFormat);
  if (!content) {
    return { problems };
  }
  const verdict = yield* solveInTime(
    { ...createRecipe(rogue, { trial: text }), content },
    isOutOfTime,
  );
  const [stated, found] = [content.trial?.par, verdict.solution?.length];
  if (stated === undefined || found === undefined || stated === found) {
    return { problems, verdict };
  }
  const message = `par is given as ${withCommas(stated)}, but the fewest turns are ${withCommas(found)}`;
  const wrongPar: Problem = { level: "warning", code: "wrong-par", ...placeOf(["par"]), message };
  return { problems: [...problems, wrongPar], verdict };
}

function* solveInTime(
  recipe: Recipe<Rogue>,
  isOutOfTime: () => boolean,
): Generator<SearchProgress, Verdict> {
  const search = solve(recipe);
  for (;;) {
    const { done, value } = search.next();
    if (done) {
      return value;
    }
    if (isOutOfTime()) {
      return { ...value, solved: null, solution: null };
    }
    yield value;
  }
}
