// What each thread of a simulation runs.
import path from "node:path";
import { Tinypool, workerId } from "tinypool";
import { freeze } from "../../engine/freeze.js";
import type { Recipe } from "../../engine/game.js";
import type { Run } from "../../engine/run.js";
import { findBot } from "../bots/index.js";
import { startBare, startFrom } from "../start.js";
import { type Outcome, type Player, playGame } from "./game.js";
import { type Plan, roundAt } from "./plan.js";
import { ProgramPlayer } from "./programs/player.js";
import { recorded, recordingName } from "./recordings.js";
import { StopSignal } from "./stop-signal.js";

export interface WorkerData {
  readonly plan: Plan;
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
const programs: ProgramPlayer[] = [];

interface Entrant {
  start(recipe: Recipe, seed: string): Run;
  playerFor(seed: string): Player;
}

/** One for each contestant. */
const entrants = plan.contestants.map(({ name, isProgram }, index): Entrant => {
  if (!isProgram) {
    const isRead = plan.isTraced || plan.recordFolder !== undefined;
    const playerFor = findBot(plan.scenarios[0].recipe.game, name).create;
    return { start: isRead ? startFrom : startBare, playerFor };
  }
  const slot = (workerId - 1) * plan.contestants.length + index;
  const program = new ProgramPlayer(name, plan.programRules, stopSignal, slot);
  programs.push(program);
  return { start: startFrom, playerFor: () => program };
});

/** Each round's outcomes. There are fewer rounds than asked for if the simulation is stopped. */
export default async function playBatch({ from, count }: Batch): Promise<Outcome[][]> {
  const rounds: Outcome[][] = [];
  for (let round = from; round < from + count && !stopSignal.isPulled; round++) {
    const { scenario, where } = roundAt(plan, round);
    const seed = String(where.seed);
    const outcomes: Outcome[] = [];
    for (const [index, { start, playerFor }] of entrants.entries()) {
      const run = start(scenario.recipe, seed);
      const player = playerFor(seed);
      if (plan.recordFolder === undefined) {
        outcomes.push(await playGame(run, player, plan, stopSignal));
      } else {
        const file = path.join(plan.recordFolder, recordingName(plan, index, where));
        outcomes.push(await playRecorded(run, player, index, file));
      }
    }
    if (!stopSignal.isPulled) {
      rounds.push(outcomes);
    }
  }
  return rounds;
}

async function playRecorded(
  run: Run,
  player: Player,
  index: number,
  file: string,
): Promise<Outcome> {
  const game = recorded(run, plan.contestants[index]?.name ?? null);
  const outcome = await playGame(game.run, player, plan, stopSignal);
  if (!stopSignal.isPulled) {
    game.keep(file);
  }
  return outcome;
}

export async function teardown(): Promise<void> {
  await Promise.all(programs.map((program) => program.stop()));
}
