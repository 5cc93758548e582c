// What each thread of a simulation runs.
import { Tinypool, workerId } from "tinypool";
import { findBot } from "../bots/index.js";
import { freeze } from "../engine/freeze.js";
import { type Frame, type Run, startFrom } from "../start.js";
import { Leash } from "./leash.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import { type Plan, roundAt } from "./plan.js";
import type { Fault } from "./programs/fault.js";
import { ProgramPlayer } from "./programs/player.js";

export interface Briefing {
  readonly plan: Plan;
  readonly leashCells: Int32Array;
}

/** Rounds that follow one another. */
export interface Batch {
  readonly from: number;
  readonly count: number;
}

interface Player {
  choose(frame: Frame): string | Promise<string | Fault>;
  endGame?(lastFrame: Frame): Promise<void>;
}

const briefing = Tinypool.workerData as Briefing;
const plan = freeze(briefing.plan);
const leash = new Leash(briefing.leashCells);
const programs: ProgramPlayer[] = [];

/** For each contestant: its player for a seed. */
const playerMakers = plan.contestants.map(({ name, isProgram }, index) => {
  if (!isProgram) {
    return findBot(plan.stages[0].recipe.game, name).create as (seed: string) => Player;
  }
  const slot = (workerId - 1) * plan.contestants.length + index;
  const program = new ProgramPlayer(name, plan.programRules, leash, slot);
  programs.push(program);
  return (): Player => program;
});

/** Each round's outcomes. There are fewer rounds than asked for if the simulation is stopped. */
export default async function playBatch({ from, count }: Batch): Promise<Outcome[][]> {
  const rounds: Outcome[][] = [];
  for (let round = from; round < from + count && !leash.isPulled; round++) {
    const { stage, seed } = roundAt(plan, round);
    const outcomes: Outcome[] = [];
    for (const makePlayer of playerMakers) {
      outcomes.push(await play(startFrom(stage.recipe, String(seed)), makePlayer(String(seed))));
    }
    if (!leash.isPulled) {
      rounds.push(outcomes);
    }
  }
  return rounds;
}

async function play(run: Run, player: Player): Promise<Outcome> {
  let sent = 0;
  for (; run.frame.status === "playing" && sent < plan.maxTurns && !leash.isPulled; sent++) {
    const choice = player.choose(run.frame);
    // A built-in bot's answer is not awaited, which would cost more than some turns do.
    const answer = typeof choice === "string" ? choice : await choice;
    if (typeof answer !== "string") {
      return { ...outcomeOf(run, "fault"), fault: answer };
    }
    run.send(answer);
  }
  const { status } = run.frame;
  const lastFrame = run.send("quit");
  await player.endGame?.(lastFrame);
  return outcomeOf(run, status === "playing" ? "unfinished" : status);
}

export async function teardown(): Promise<void> {
  await Promise.all(programs.map((program) => program.close()));
}
