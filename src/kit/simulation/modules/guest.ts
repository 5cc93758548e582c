import { KEPT_OF_A_LINE } from "../../../engine/command-line.js";
import type { Frame } from "../../../engine/game.js";
import type { Fault } from "../fault.js";
import { NotABot, type UsersBot } from "./load.js";
import { describeThrown, describeValue } from "./thrown.js";
import { PHASE, type Phase, type Vitals } from "./vitals.js";

/** A user's module within its host. Every answer is timed and checked. */
export class Guest {
  readonly #create: () => UsersBot;
  readonly #vitals: Vitals;
  #bot: UsersBot | undefined;
  #phase: Phase = PHASE.firstAnswer;

  constructor(create: () => UsersBot, vitals: Vitals) {
    this.#create = create;
    this.#vitals = vitals;
  }

  beginGame(): void {
    this.#bot = undefined;
    this.#vitals.beginGame();
  }

  choose(frame: Frame): string | Promise<string | Fault> {
    this.#vitals.enter(this.#phase, frame.turn);
    try {
      this.#bot ??= this.#create();
      const answer = this.#bot.choose(frame);
      return typeof answer === "string" ? this.#accept(answer) : this.#awaited(answer);
    } catch (error) {
      return this.#awaited(Promise.reject(error));
    }
  }

  async #awaited(promise: unknown): Promise<string | Fault> {
    try {
      const answer = await promise;
      if (typeof answer === "string") {
        return this.#accept(answer);
      }
      const deed = `answered ${describeValue(answer)}, but a command is a string.`;
      return this.#vitals.fault("bad-answer", deed);
    } catch (error) {
      return error instanceof NotABot ? unloadable(error) : crashBy(error, this.#vitals);
    }
  }

  #accept(answer: string): string {
    const command = answer.length > KEPT_OF_A_LINE ? answer.slice(0, KEPT_OF_A_LINE) : answer;
    this.#phase = PHASE.answer;
    this.#vitals.noteCommand(command);
    this.#vitals.enter(PHASE.rules);
    return command;
  }
}

export function crashBy(error: unknown, vitals: Vitals): Fault {
  const { summary, stack } = describeThrown(error);
  return vitals.fault("crash", `threw ${summary}`, stack);
}

export function unloadable(error: unknown): Fault {
  const message = error instanceof NotABot ? error.message : describeThrown(error).summary;
  return { cause: "crash", message, stderr: "", neverStarted: true };
}
