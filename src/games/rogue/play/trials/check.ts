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
  below?: Rogue["content"],
): Generator<SearchProgress, TrialReport> {
  const { content, problems, placeOf } = readTrial(text, rogueFormat, below);
  if (!content) {
    return { problems };
  }
  const verdict = yield* solveInTime(
    { ...createRecipe(rogue, { trial: text }), content },
    isOutOfTime,
  );
  const { par, turns = Number.POSITIVE_INFINITY } = content.trial ?? {};
  const found = verdict.solution?.length;
  const warned = (code: string, key: string, message: string): TrialReport => {
    const warning: Problem = { level: "warning", code, ...placeOf([key]), message };
    return { problems: [...problems, warning], verdict };
  };
  if (par !== undefined && found !== undefined && par !== found) {
    const message = `par is given as ${withCommas(par)}, but the fewest turns are ${withCommas(found)}`;
    return warned("wrong-par", "par", message);
  }
  if (verdict.solved === false && verdict.turns >= turns) {
    return warned(
      "out-of-turns",
      "turns",
      "the search ran out of turns. With more, it might be won.",
    );
  }
  return { problems, verdict };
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
