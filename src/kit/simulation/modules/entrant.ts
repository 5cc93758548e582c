import path from "node:path";
import { type GameOutcome, spoiledBy } from "../game.js";
import type { Contestant, SimulationPlan } from "../plan.js";
import type { Schedule } from "../schedule.js";
import type { StopSignal } from "../stop-signal.js";
import { type Death, HostProcess } from "./process.js";

/** Has a module play whole games in its host, which is started afresh whenever it is lost. */
export class ModuleEntrant {
  readonly #plan: SimulationPlan;
  readonly #stopSignal: StopSignal;
  readonly #schedule: Schedule;
  readonly #start: () => HostProcess;
  #host: HostProcess | undefined;

  constructor(
    plan: SimulationPlan,
    index: number,
    schedule: Schedule,
    stopSignal: StopSignal,
    slot: number,
  ) {
    const file = path.resolve((plan.contestants[index] as Contestant).name);
    const setup = { file, rules: plan.programRules, contest: { plan, index } };
    this.#plan = plan;
    this.#stopSignal = stopSignal;
    this.#schedule = schedule;
    this.#start = () => new HostProcess(setup, stopSignal, slot);
    this.#host = this.#start();
  }

  async play(from: number, to: number): Promise<GameOutcome[]> {
    await this.#host?.ready();
    const outcomes: GameOutcome[] = [];
    for (let game = from; game < to && !this.#stopSignal.isStopped; game++) {
      const isAsked = game > from && this.#host !== undefined;
      const host: HostProcess = this.#host ?? this.#start();
      const report = await (isAsked ? host.next() : host.ask({ from: game, to }));
      this.#host = "fault" in report ? undefined : host;
      const outcome = "fault" in report ? await this.#replay(game, report) : report.outcome;
      if (outcome && !this.#stopSignal.isStopped) {
        outcomes.push(outcome);
      }
    }
    return outcomes;
  }

  async stop(): Promise<void> {
    await this.#host?.stop(this.#plan.programRules.timeout);
  }

  /** The game went with its host. Its commands give it back, with its turns, depth and recording. */
  async #replay(game: number, { fault, commands }: Death): Promise<GameOutcome> {
    let sent = 0;
    const agent = { choose: () => commands[sent++] ?? Promise.resolve(fault) };
    return spoiledBy(fault, await this.#schedule.play(game, () => agent));
  }
}
