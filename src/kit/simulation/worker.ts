// What each thread of a simulation runs.
import path from "node:path";
import { Tinypool, workerId } from "tinypool";
import { freeze } from "../../engine/freeze.js";
import type { Recipe } from "../../engine/game.js";
import type { Run } from "../../engine/run.js";
import { findBot } from "../bots/index.js";
import { gzip } from "../files/gzip.js";
import { gameOf } from "../games.js";
import { recordBot } from "../recordings/recorder.js";
import { startBare, startFrom } from "../start.js";
import { Lookout } from "./added.js";
import { type Agent, type GameOutcome, playGame } from "./game.js";
import { roundAt, type SimulationPlan } from "./plan.js";
import { ProgramAgent } from "./programs/agent.js";
import { recordingName, writeRecording } from "./recordings.js";
import { StopSignal } from "./stop-signal.js";

export interface WorkerData {
  readonly plan: SimulationPlan;
  readonly stopCells: Int32Array;
}

/** Rounds that follow one another. */
export interface Batch {
  readonly from: number;
  readonly count: number;
}

const workerData = Tinypool.workerData as WorkerData;
const plan = freeze(workerData.plan);
const stopSignal = new StopSignal(workerData.stopCells);
const programs: ProgramAgent[] = [];
const { baseline } = plan;
const lookout = baseline && new Lookout(gameOf(baseline.recipe.game).encounters, baseline.added);

interface Entrant {
  readonly name: string;
  start(recipe: Recipe, seed: string): Run;
  agentFor(seed: string): Agent;
}

/** One for each contestant. */
const entrants = plan.contestants.map(({ name, isProgram }, index): Entrant => {
  if (!isProgram) {
    const isRead = plan.isTraced || plan.recordFolder !== undefined;
    const agentFor = findBot(plan.scenarios[0].recipe.game, name).create;
    return { name, start: isRead ? startFrom : startBare, agentFor };
  }
  const slot = (workerId - 1) * plan.contestants.length + index;
  const program = new ProgramAgent(name, plan.programRules, stopSignal, slot);
  programs.push(program);
  return { name, start: startFrom, agentFor: () => program };
});

/** Each round's outcomes. There are fewer rounds than asked for if the simulation is stopped. */
export default async function playBatch({ from, count }: Batch): Promise<GameOutcome[][]> {
  const rounds: GameOutcome[][] = [];
  for (let round = from; round < from + count && !stopSignal.isStopped; round++) {
    const { scenario, where } = roundAt(plan, round);
    const seed = String(where.seed);
    const outcomes: GameOutcome[] = [];
    for (const [index, { name, start, agentFor }] of entrants.entries()) {
      const run = start(scenario.recipe, seed);
      const recorded = plan.recordFolder === undefined ? undefined : recordBot(gzip, run, name);
      const outcome = await playGame(
        recorded?.run ?? run,
        agentFor(seed),
        plan,
        stopSignal,
        lookout,
      );
      if (recorded && plan.recordFolder !== undefined && !stopSignal.isStopped) {
        const file = path.join(plan.recordFolder, recordingName(plan, index, where));
        writeRecording(file, recorded.recorder.toBytes());
      }
      if (baseline && lookout) {
        const builtIn = await playGame(
          start(baseline.recipe, seed),
          agentFor(seed),
          plan,
          stopSignal,
        );
        Object.assign(outcome, { comparison: { builtIn, sightings: lookout.takeSightings() } });
      }
      outcomes.push(outcome);
    }
    if (!stopSignal.isStopped) {
      rounds.push(outcomes);
    }
  }
  return rounds;
}

export async function teardown(): Promise<void> {
  await Promise.all(programs.map((program) => program.stop()));
}
