import path from "node:path";
import type { Frame } from "../../../engine/game.js";
import { linesOf } from "../../../engine/text.js";
import type { Fault } from "../fault.js";
import type { ProgramRules } from "../plan.js";
import type { StopSignal } from "../stop-signal.js";
import { HostProcess } from "./process.js";

/** Asks a module frame by frame, for a game that is watched or traced. */
export class ModuleAgent {
  readonly #rules: ProgramRules;
  readonly #start: () => HostProcess;
  #host: HostProcess | undefined;
  #isFirst = true;
  #printed = "";

  constructor(name: string, rules: ProgramRules, stopSignal: StopSignal, slot: number) {
    this.#rules = rules;
    this.#start = () => new HostProcess({ file: path.resolve(name), rules }, stopSignal, slot);
  }

  async choose(frame: Frame): Promise<string | Fault> {
    this.#host ??= this.#start();
    const report = await this.#host.ask({ frame, isFirst: this.#isFirst });
    if ("fault" in report) {
      this.#host = undefined;
      this.#isFirst = true;
      this.#printed = "";
      return report.fault;
    }
    const { answer = "", printed = "" } = report;
    this.#isFirst = typeof answer !== "string";
    this.#printed = printed;
    return answer;
  }

  async takeStderr(): Promise<string[]> {
    return linesOf(this.#printed);
  }

  async endGame(): Promise<void> {
    this.#isFirst = true;
  }

  async stop(seconds = this.#rules.timeout): Promise<void> {
    await this.#host?.stop(seconds);
  }
}
