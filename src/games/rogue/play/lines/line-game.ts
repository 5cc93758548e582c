import { readCommandLine } from "../../../../engine/command-line.js";
import type { Frame } from "../../../../engine/game.js";
import { DIRECTION_NAMES } from "../../../../engine/grid.js";
import type { Run, Step } from "../../../../engine/run.js";
import { LEAVING_ADVICE } from "../../../../kit/play/games.js";
import { parse } from "../../frame/commands.js";
import { KnownLevel } from "../../frame/known-level.js";
import type { Rogue } from "../../types.js";
import { Drops } from "../drops.js";
import type { Errand, Stop } from "../errands/errand.js";
import { Errands } from "../errands/errands.js";
import { Surroundings } from "../errands/surroundings.js";
import { ACTIONS, type Action } from "../keys.js";
import { MessageLog } from "../log.js";
import { questionBefore } from "../questions.js";
import { linesOfTale, Story } from "../story.js";
import { examine } from "./examine.js";
import { describeExits } from "./exits.js";
import { describeJourney, describeTurn } from "./journey.js";
import { Narrator } from "./narrator.js";
import { describeItems, describeStairs, describeStatus } from "./reports.js";
import { HELP, type Question, readRequest } from "./requests.js";

const LOG_ENTRIES = 10;

/** The narrator says these anyway, and more exactly. */
const SELF_EVIDENT: readonly Stop["cause"][] = ["threat", "knownThreat", "hunted", "hurt", "item"];

interface Circumstances {
  /** What cannot be taken back has to be said twice. */
  readonly asksFirst: boolean;
  /** The steps of a resumed game, up to and with the present one. */
  readonly past?: Iterable<Step<Rogue>>;
}

/** The roguelike as a line in and lines out, with nothing that has to be seen. */
export class LineGame {
  readonly opening: readonly string[];
  readonly #run: Run<Rogue>;
  readonly #asksFirst: boolean;
  readonly #errands: Errands;
  readonly #narrator = new Narrator();
  readonly #story = new Story();
  readonly #drops = new Drops();
  readonly #log = new MessageLog();
  /** What the last line was warned off. */
  #warnedOff: Action | undefined;

  constructor(run: Run<Rogue>, { asksFirst, past = [run] }: Circumstances) {
    this.#run = run;
    this.#asksFirst = asksFirst;
    this.#errands = new Errands(run, this.#drops);
    for (const { frame } of past) {
      this.#remember(frame);
    }
    this.#narrator.read(run.frame);
    this.opening = this.#tell(run.frame.text);
  }

  answer(line: string): readonly string[] {
    const warnedOff = this.#warnedOff;
    this.#warnedOff = undefined;
    const request = readRequest(line);
    switch (request?.type) {
      case "errand":
        return this.#goOn(request.errand);
      case "question":
        return this.#reply(request.question, request.about);
      case "unclear":
        return [request.advice];
      default:
        return this.#warnOff(line, warnedOff) ?? this.#play(line);
    }
  }

  get #here(): Surroundings {
    return new Surroundings(this.#run.frame.view, new KnownLevel());
  }

  #warnOff(line: string, warnedOff: Action | undefined): string[] | undefined {
    const action = actionIn(line);
    const question = action && questionBefore(action, this.#run.frame);
    if (!this.#asksFirst || !question || action === warnedOff) {
      return undefined;
    }
    this.#warnedOff = action;
    const instead = action === "quit" ? [LEAVING_ADVICE] : [];
    return [`${question.title} ${question.warning} Say it again if you mean it.`, ...instead];
  }

  #play(line: string): readonly string[] {
    const { turn } = this.#run.frame;
    const frame = this.#run.send(line);
    if (frame.turn === turn && frame.status === "playing") {
      return frame.events[0]?.type === "help" ? [...frame.text, ...HELP] : frame.text;
    }
    this.#read(frame);
    return this.#tell(describeTurn(frame));
  }

  #goOn(errand: Errand): readonly string[] {
    const start = this.#run.frame;
    const frames: Frame<Rogue>[] = [];
    const { cause, line } = this.#errands.complete(errand, (frame) => {
      this.#read(frame);
      frames.push(frame);
    });
    const journey = describeJourney(start.view, frames, this.#run.setup.content);
    const reason = line ? [line] : [];
    if (this.#run.frame.turn === start.turn) {
      return [...journey, ...reason];
    }
    return this.#tell(SELF_EVIDENT.includes(cause) ? journey : [...journey, ...reason]);
  }

  #reply(question: Question, about: readonly string[]): readonly string[] {
    const { view } = this.#run.frame;
    const { content } = this.#run.setup;
    switch (question) {
      case "examine":
        return examine(view, content, about);
      case "exits":
        return describeExits(this.#here);
      case "items":
        return describeItems(view);
      case "stairs":
        return describeStairs(this.#here, content);
      case "status":
        return describeStatus(view);
      default:
        return this.#log.all.slice(-LOG_ENTRIES);
    }
  }

  #read(frame: Frame<Rogue>): void {
    this.#narrator.read(frame);
    this.#remember(frame);
  }

  #remember(frame: Frame<Rogue>): void {
    this.#story.read(frame);
    this.#drops.note(frame);
    this.#log.add(frame.text);
  }

  #tell(happenings: readonly string[]): string[] {
    const { frame } = this.#run;
    if (frame.status === "playing") {
      return this.#narrator.tell(frame, happenings);
    }
    const tale = linesOfTale(this.#story.tell(frame));
    return [...happenings.filter((line) => !tale[0]?.includes(line)), "", ...tale];
  }
}

function actionIn(line: string): Action | undefined {
  const command = parse(readCommandLine(line));
  const direction = command.type === "move" ? command.direction : undefined;
  const name = direction ? DIRECTION_NAMES[direction] : command.type;
  return ACTIONS.find((action) => action === name);
}
