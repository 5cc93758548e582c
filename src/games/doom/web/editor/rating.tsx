// How often the explorer wins a map: the very games of "barrow sim doom --map FILE".
import type { VNode } from "preact";
import { createRecipe } from "../../../../engine/run.js";
import { withCommas } from "../../../../engine/text.js";
import { autopilotFor, findBot } from "../../../../kit/bots/index.js";
import { rateInterval } from "../../../../kit/simulation/statistics.js";
import { startFrom } from "../../../../kit/start.js";
import { useStudy } from "../../../../kit/web/editor/study.js";
import { announce } from "../../../../kit/web/page/notices.js";
import { doom } from "../../index.js";
import { RATED_GAMES } from "../../play/ratings.js";

interface WinCount {
  readonly played: number;
  readonly won: number;
}

/** Each holds from its win rate up. */
const VERDICTS = [
  [0.9, "Gentle"],
  [0.7, "Fair"],
  [0.4, "Hard"],
  [0, "Brutal"],
] as const;

function* rate(map: string): Generator<WinCount, WinCount> {
  const recipe = createRecipe(doom, { map });
  const explorer = autopilotFor(findBot("doom", "explorer"));
  let won = 0;
  for (let played = 0; played < RATED_GAMES; played++) {
    const run = startFrom(recipe, String(played + 1));
    const nextCommand = explorer.takeOver(run);
    while (run.frame.status === "playing") {
      yield { played, won };
      run.send(nextCommand());
    }
    won += Number(run.frame.status === "won");
  }
  return { played: RATED_GAMES, won };
}

/** The count, and the way to start one. A change to the map stops it, and takes it away. */
export function useRating(map: string): [WinCount | undefined, () => void] {
  const { progress, result, start } = useStudy(map, {
    failure: "The map cannot be rated",
    work: () => rate(map),
    onDone: (final) => announce(`${verdictOn(final)}. ${describe(final)}`),
  });
  return [result ?? progress, start];
}

function verdictOn({ played, won }: WinCount): string {
  return VERDICTS.find(([least]) => won / played >= least)?.[1] ?? "";
}

function describe({ played, won }: WinCount): string {
  return `The explorer won ${withCommas(won)} of ${withCommas(played)} games against one zombie.`;
}

export function Rating(count: WinCount): VNode {
  const { played, won } = count;
  if (played < RATED_GAMES) {
    return (
      <label class="rating">
        {describe(count)} <progress max={RATED_GAMES} value={played} />
      </label>
    );
  }
  const range = rateInterval(won, played).map((share) => (100 * share).toFixed(1));
  return (
    <p class="rating">
      <b class="lead">{verdictOn(count)}.</b> {describe(count)}{" "}
      <small>95% interval: {range.join(" to ")}%</small>
    </p>
  );
}
