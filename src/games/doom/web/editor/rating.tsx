// How often the explorer wins a map: the very games of "barrow sim doom --map FILE".
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withCommas } from "../../../../engine/text.js";
import { autopilotFor } from "../../../../kit/bots/autopilot.js";
import { findBot } from "../../../../kit/bots/index.js";
import { rateInterval } from "../../../../kit/simulation/statistics.js";
import { prepare, startFrom } from "../../../../kit/start.js";
import { showError } from "../../../../kit/web/page/dialogs.js";
import { announce } from "../../../../kit/web/page/notices.js";
import { inSlices } from "../../../../kit/web/page/waiting.js";
import { RATED_GAMES } from "../../play/ratings.js";

interface Tally {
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

const REPORT_MILLISECONDS = 100;

function* rate(map: string, report: (tally: Tally) => void): Generator<void, Tally> {
  const recipe = prepare("doom", { map });
  const explorer = autopilotFor(findBot("doom", "explorer"));
  let won = 0;
  let lastReport = 0;
  for (let played = 0; played < RATED_GAMES; played++) {
    if (performance.now() - lastReport > REPORT_MILLISECONDS) {
      lastReport = performance.now();
      report({ played, won });
    }
    const run = startFrom<"doom">(recipe, String(played + 1));
    const pilot = explorer.takeOver(run);
    while (run.frame.status === "playing") {
      yield;
      run.send(pilot());
    }
    won += Number(run.frame.status === "won");
  }
  return { played: RATED_GAMES, won };
}

/** The tally, and the way to start one. A change to the map stops it, and takes it away. */
export function useRating(map: string): [Tally | undefined, () => void] {
  const [ratedMap, setRatedMap] = useState<string>();
  const [tally, setTally] = useState<Tally>();
  const isWanted = ratedMap === map;
  useEffect(() => {
    const stopping = new AbortController();
    if (isWanted) {
      inSlices(rate(map, setTally), stopping.signal).then(
        (final) => {
          setTally(final);
          announce(`${verdictOn(final)}. ${describe(final)}`);
        },
        (error: unknown) => stopping.signal.aborted || showError("The map cannot be rated", error),
      );
    } else {
      setRatedMap(undefined);
      setTally(undefined);
    }
    return () => stopping.abort();
  }, [isWanted]);
  return [isWanted ? tally : undefined, () => setRatedMap(map)];
}

function verdictOn({ played, won }: Tally): string {
  return VERDICTS.find(([least]) => won / played >= least)?.[1] ?? "";
}

function describe({ played, won }: Tally): string {
  return `The explorer won ${withCommas(won)} of ${withCommas(played)} games against one zombie.`;
}

export function Rating(tally: Tally): VNode {
  const { played, won } = tally;
  if (played < RATED_GAMES) {
    return (
      <label class="rating">
        {describe(tally)} <progress max={RATED_GAMES} value={played} />
      </label>
    );
  }
  const range = rateInterval(won, played).map((share) => (100 * share).toFixed(1));
  return (
    <p class="rating">
      <b class="lead">{verdictOn(tally)}.</b> {describe(tally)}{" "}
      <small>95% interval: {range.join(" to ")}%</small>
    </p>
  );
}
