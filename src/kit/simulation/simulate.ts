// Shares a simulation's rounds among threads, and counts them in order, so that threads change nothing.
import os from "node:os";
import type { Tinypool } from "tinypool";
import { clamp } from "../../engine/math.js";
import { cannotStart } from "./fault.js";
import type { GameOutcome } from "./game.js";
import { roundAt, roundsIn, type SimulationPlan } from "./plan.js";
import type { Results, RoundId } from "./results.js";
import { Scoreboard } from "./scoreboard.js";
import { StopSignal } from "./stop-signal.js";
import type { Batch, WorkerData } from "./worker.js";

/** Long enough to make the messages cheap, and short enough that little is lost by a stop. */
const BATCH_SECONDS = 0.05;
/** The outcomes of larger batches live long enough to swell every thread's heap. */
const LARGEST_BATCH = 500;
/** This bounds the memory, and how far other threads may run ahead of a slow batch. */
const BATCHES_A_THREAD = 8;

interface Controls {
  /** What each thread runs: the app's bundle of `worker.ts`. */
  readonly workerFile: URL;
  /** By default, one for each core. */
  readonly jobs?: number | undefined;
  /** Stops it early. The results are then those of the first rounds, with no gaps. */
  readonly signal: AbortSignal;
  onRound?(where: RoundId, outcomes: readonly GameOutcome[]): void;
}

export async function simulate(plan: SimulationPlan, controls: Controls): Promise<Results> {
  // The command is bundled as CommonJS, in which this package can only be imported so.
  const { Tinypool } = await import("tinypool");
  const threads = Math.min(controls.jobs ?? os.availableParallelism(), roundsIn(plan));
  const stopSignal = StopSignal.withSlots(threads * plan.contestants.length);
  const stop = (): void => stopSignal.stop();
  const pool = new Tinypool({
    filename: controls.workerFile.href,
    // Those of a program that uses the library, such as --input-type, may not suit a thread.
    execArgv: [],
    workerData: { plan, stopCells: stopSignal.cells } satisfies WorkerData,
    minThreads: threads,
    maxThreads: threads,
    teardown: "teardown",
    // Otherwise an idle thread blocks, and reads nothing from its programs.
    useAtomics: false,
  });
  controls.signal.addEventListener("abort", stop);
  process.on("exit", stop);
  const playing: Promise<GameOutcome[][]>[] = [];
  try {
    const warmUp: Batch = { from: 0, count: 0 };
    await Promise.all(Array.from({ length: threads }, () => pool.run(warmUp)));
    return await playRounds({ plan, controls, pool, threads, playing });
  } finally {
    if (playing.length > 0) {
      stop();
      await Promise.allSettled(playing);
    }
    await pool.destroy();
    stop();
    process.off("exit", stop);
    controls.signal.removeEventListener("abort", stop);
  }
}

interface WorkerPool {
  readonly plan: SimulationPlan;
  readonly controls: Controls;
  readonly pool: Tinypool;
  readonly threads: number;
  /** The batches handed out and not yet counted, in order. */
  readonly playing: Promise<GameOutcome[][]>[];
}

async function playRounds(workers: WorkerPool): Promise<Results> {
  const { plan, controls, pool, threads, playing } = workers;
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const scoreboard = new Scoreboard(plan);
  const total = roundsIn(plan);
  let handedOut = 0;

  while (scoreboard.rounds < total && !controls.signal.aborted) {
    while (playing.length < threads * BATCHES_A_THREAD && handedOut < total) {
      const byPace = (scoreboard.rounds * BATCH_SECONDS) / (seconds() * threads);
      const fairShare = (total - handedOut) / (2 * threads);
      const count = clamp(Math.floor(Math.min(byPace || 0, fairShare)), 1, LARGEST_BATCH);
      const batch: Promise<GameOutcome[][]> = pool.run({ from: handedOut, count } satisfies Batch);
      // A failure is thrown when its batch's turn comes.
      batch.catch(() => {});
      playing.push(batch);
      handedOut += count;
    }
    for (const outcomes of (await playing[0]) ?? []) {
      if (scoreboard.rounds === 0) {
        refuseFalseStarts(plan, outcomes);
      }
      const { scenario, where } = roundAt(plan, scoreboard.rounds);
      controls.onRound?.(where, outcomes);
      scoreboard.add(scenario, where, outcomes);
    }
    playing.shift();
  }
  return scoreboard.results(seconds());
}

/** A bot that cannot be started at all is one error, and not a fault in every game. */
function refuseFalseStarts(
  { contestants }: SimulationPlan,
  outcomes: readonly GameOutcome[],
): void {
  outcomes.forEach(({ fault }, index) => {
    if (fault?.neverStarted) {
      throw cannotStart(contestants[index]?.name ?? "", fault);
    }
  });
}
