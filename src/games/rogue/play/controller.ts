// What each key, button and click does. The terminal and the page give it their input, and draw its state.
import type { Frame } from "../../../engine/game.js";
import { type Direction, directionToward, type Point } from "../../../engine/grid.js";
import type { Run } from "../../../engine/run.js";
import type { Confirmation } from "../../../kit/games.js";
import { MOVES, type SlotVerb } from "../frame/commands.js";
import type { RogueView, StackView } from "../frame/view.js";
import type { Rogue } from "../types.js";
import type { Errand, Stop } from "./errands/errand.js";
import { Errands } from "./errands/errands.js";
import { isWound } from "./hero.js";
import type { Hints } from "./hints.js";
import type { Journal } from "./journal.js";
import { type Action, directionOf } from "./keys.js";
import { bestUpgrade, isSlotVerb, stacksFor, whyNoChoice } from "./pack.js";
import { actionAt } from "./pointing.js";
import { usualVerb } from "./preview.js";
import { questionBefore, questionBeforeQuitting } from "./questions.js";
import { threatsIn } from "./sightings.js";

/** What the controller needs of a front end. */
export interface ControllerHost {
  /** None while the player has turned them off. */
  hints(): Hints | undefined;
  /** The command that the player chooses in it, if any, goes to `send`. */
  open(dialog: Dialog): void;
  /** The last key does nothing more until it is pressed afresh. */
  stopHeldKey(): void;
  resumeHeldKey(): void;
  /** For a screen reader: news that is in no frame. */
  announce?(text: string): void;
  onChange?(): void;
}

export type Dialog =
  | { readonly type: "help" | "look" | "log" }
  | { readonly type: "confirm" | "quit"; readonly question: Confirmation; readonly command: string }
  | PackDialog;

export interface PackDialog {
  readonly type: "pack";
  readonly view: RogueView;
  /** Without one, any may be chosen. */
  readonly verb: SlotVerb | undefined;
  readonly stacks: readonly StackView[];
  /** The index of the stack that is selected at first. */
  readonly first: number;
}

interface ActiveErrand {
  readonly errand: Errand;
  readonly from: Frame<Rogue>;
  readonly steps: Generator<void, Stop>;
}

const ERRANDS: Readonly<Partial<Record<Action, Errand>>> = {
  explore: { type: "explore" },
  rest: { type: "rest" },
  "travel-up": { type: "travel", stairs: "up" },
  "travel-down": { type: "travel", stairs: "down" },
};

const INTERRUPTED: Stop = { cause: "blocked", line: "You stop." };
const HARMLESS_STOPS: readonly Stop["cause"][] = ["done", "blocked", "item", "upgrade"];
/** Long enough to outlast a key that is held down for a moment. */
const HINT_TURNS = 6;

export class Controller {
  readonly journal: Journal;
  readonly #run: Run<Rogue>;
  readonly #host: ControllerHost;
  readonly #errands: Errands;
  #active: ActiveErrand | undefined;
  #hint: { readonly text: string; readonly turn: number } | undefined;
  #isAboutToRun = false;

  constructor(run: Run<Rogue>, journal: Journal, host: ControllerHost) {
    this.journal = journal;
    this.#run = run;
    this.#host = host;
    this.#errands = new Errands(run, journal.drops);
  }

  /** While there is one, the front end calls `continueErrand` at its own pace. */
  get errand(): Errand | undefined {
    return this.#active?.errand;
  }

  get hint(): string | undefined {
    return this.#host.hints() && !this.#active ? this.#hint?.text : undefined;
  }

  /** Run has been pressed, and the next direction says where. */
  get isAboutToRun(): boolean {
    return this.#isAboutToRun;
  }

  /** A key, by its action if it has one. After Run, a slip of the finger must not cost a turn. */
  press(action: Action | undefined): void {
    if (action && (!this.#isAboutToRun || directionOf(action))) {
      this.act(action);
    } else {
      this.cancel();
    }
  }

  /** A button. Like any input during an errand, it then only ends the errand. */
  act(action: Action): void {
    const runs = this.#isAboutToRun ? runToward(directionOf(action)) : undefined;
    this.#perform(runs ?? ERRANDS[action] ?? action);
  }

  /** A click or a tap on the level. */
  pointAt(tile: Point): void {
    const { view } = this.#run.frame;
    this.#perform(
      this.#isAboutToRun ? runToward(directionToward(view.player, tile)) : actionAt(view, tile),
    );
  }

  /** Esc: puts away one thing. False if there is none. */
  dismiss(): boolean {
    if (this.#active || this.#isAboutToRun) {
      this.cancel();
    } else if (this.hint) {
      this.closeHint();
    } else {
      return false;
    }
    return true;
  }

  /** Ends the errand, and forgets that Run was pressed. */
  cancel(): void {
    this.#perform(undefined);
  }

  closeHint(): void {
    this.#hint = undefined;
    this.#host.onChange?.();
  }

  /** Plays a command, with no question asked. */
  send(command: string): void {
    const before = this.#run.frame.view;
    const frame = this.#run.send(command);
    this.#record(frame);
    if (bringsDanger(before, frame)) {
      this.#host.stopHeldKey();
    }
    this.offerHint();
    this.#host.onChange?.();
  }

  continueErrand(): void {
    const step = this.#active?.steps.next();
    if (step?.done) {
      this.#endErrand(step.value);
    }
    this.#host.onChange?.();
  }

  /** It follows each command and errand. A front end with no welcome of its own calls it at the start too. */
  offerHint(): void {
    const { frame } = this.#run;
    const text = this.#host.hints()?.next(frame);
    if (text !== undefined) {
      this.#hint = { text, turn: frame.turn };
      this.#host.announce?.(text);
    } else if (this.#hint && frame.turn >= this.#hint.turn + HINT_TURNS) {
      this.#hint = undefined;
    }
  }

  #perform(choice: Action | Errand | undefined): void {
    this.#isAboutToRun = choice === "run" && !this.#isAboutToRun && !this.#active;
    if (this.#active) {
      this.#endErrand(INTERRUPTED);
    } else if (typeof choice === "object") {
      this.#startErrand(choice);
    } else if (choice && choice !== "run") {
      this.#performAction(choice);
    }
    this.#host.onChange?.();
  }

  #performAction(action: Action): void {
    const { frame } = this.#run;
    if (action === "inventory" || isSlotVerb(action)) {
      this.#openPack(action === "inventory" ? undefined : action);
    } else if (action === "help" || action === "look" || action === "log") {
      this.#host.open({ type: action });
    } else if (action === "quit") {
      this.#host.open({ type: action, question: questionBeforeQuitting(frame), command: action });
    } else {
      const direction = directionOf(action);
      const command = direction ? MOVES[direction] : action;
      const question = questionBefore(action, frame);
      if (question) {
        this.#host.open({ type: "confirm", question, command });
      } else {
        this.send(command);
      }
    }
  }

  #openPack(verb: SlotVerb | undefined): void {
    const { view } = this.#run.frame;
    const excuse = whyNoChoice(view, verb);
    if (excuse) {
      this.journal.note(excuse);
      this.#host.announce?.(excuse);
      return;
    }
    const stacks = stacksFor(view, verb);
    const first = verb === "equip" ? bestUpgrade(view, stacks) : 0;
    this.#host.open({ type: "pack", view, verb, stacks, first });
  }

  #startErrand(errand: Errand): void {
    const steps = this.#errands.carryOut(errand, (frame) => this.#record(frame));
    this.#active = { errand, steps, from: this.#run.frame };
    // The key that starts an errand must not end it.
    this.#host.stopHeldKey();
    this.continueErrand();
  }

  #endErrand(stop: Stop): void {
    if (!this.#active) {
      return;
    }
    const { errand, from } = this.#active;
    this.#active = undefined;
    this.journal.noteStop(stop, from);
    // A key that is still held may set out again, unless it is a run's, which would only walk on.
    const isSafe =
      HARMLESS_STOPS.includes(stop.cause) && threatsIn(this.#run.frame.view).length === 0;
    if (isSafe && errand.type !== "run") {
      this.#host.resumeHeldKey();
    } else {
      this.#host.stopHeldKey();
    }
    if (stop.line) {
      this.#host.announce?.(stop.line);
    }
    this.offerHint();
  }

  /** In the page, the run itself has shown the frame to the screen's journal. */
  #record(frame: Frame<Rogue>): void {
    if (frame !== this.journal.frame) {
      this.journal.record(frame);
    }
  }
}

/** The command that a key gives for the selected stack, if it gives one. */
export function packCommand(
  { verb }: PackDialog,
  stack: StackView,
  key: Action | "enter" | undefined,
): string | undefined {
  const isEnter = key === "enter";
  const chosen = isEnter ? (verb ?? usualVerb(stack)) : key;
  return isSlotVerb(chosen) && (isEnter || !verb) ? `${chosen} ${stack.slot}` : undefined;
}

function runToward(direction: Direction | undefined): Errand | undefined {
  return direction && { type: "run", direction };
}

/** A new threat, a wound or an announced attack. */
function bringsDanger(before: RogueView, { view, events }: Frame<Rogue>): boolean {
  const known = threatsIn(before).map(({ id }) => id);
  return (
    threatsIn(view).some(({ id }) => !known.includes(id)) ||
    (view.hunted && !before.hunted) ||
    events.some((event) => event.type === "announce" || isWound(event))
  );
}
