// What each key, button and click does. The terminal and the page give it their input, and draw its state.
import type { Frame } from "../../../engine/game.js";
import { type Direction, directionToward, type Point } from "../../../engine/grid.js";
import type { Run } from "../../../engine/run.js";
import type { RogueView, RuneView } from "../frame/view.js";
import type { Rogue } from "../types.js";
import { type Dialog, type Response, respondTo } from "./dialogs.js";
import type { Errand, Stop } from "./errands/errand.js";
import { Errands } from "./errands/errands.js";
import { isWound } from "./hero.js";
import type { Hints } from "./hints.js";
import type { Journal } from "./journal.js";
import { type Action, directionOf } from "./keys.js";
import { actionAt } from "./pointing.js";
import { type Aim, aimedToward, movesOf, whyNotInvoked } from "./runes.js";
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
  #aim: Aim | undefined;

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
    return this.#host.hints() && !this.#active && !this.#aim ? this.#hint?.text : undefined;
  }

  /** Run has been pressed, and the next direction says where. */
  get isAboutToRun(): boolean {
    return this.#isAboutToRun;
  }

  /** A rune has been readied: a direction or a click uses it, and anything else puts it away. */
  get aim(): Aim | undefined {
    return this.#aim;
  }

  /** A key, by its action if it has one. After Run or a rune, a slip of the finger must not cost a turn. */
  press(action: Action | undefined): void {
    if (action && (!(this.#isAboutToRun || this.#aim) || directionOf(action))) {
      this.act(action);
    } else {
      this.cancel();
    }
  }

  /** A button. Like any input during an errand, it then only ends the errand. */
  act(action: Action): void {
    const direction = directionOf(action);
    if (this.#aim && direction) {
      this.#release(this.#aim, direction);
      return;
    }
    const runs = this.#isAboutToRun ? runToward(direction) : undefined;
    this.#perform(runs ?? ERRANDS[action] ?? action);
  }

  /** A click or a tap on the level. */
  pointAt(tile: Point): void {
    const { view } = this.#run.frame;
    const direction = directionToward(view.player, tile);
    if (this.#aim) {
      this.#release(this.#aim, direction);
    } else {
      this.#perform(this.#isAboutToRun ? runToward(direction) : actionAt(view, tile));
    }
  }

  /** A rune's own key or button. It shows what the rune would do; pressed again, it is as `invoke` or Esc. */
  ready(rune: RuneView): void {
    if (this.#active) {
      this.cancel();
    } else if (this.#aim?.rune.type === rune.type) {
      this.#release(this.#aim, undefined);
    } else {
      const { view } = this.#run.frame;
      const reason = whyNotInvoked(view, rune);
      this.#isAboutToRun = false;
      this.#aim = reason ? undefined : { rune, moves: movesOf(view, rune) };
      // The key that readies a rune must not also spend it.
      this.#host.stopHeldKey();
      if (reason) {
        this.#carryOut({ reason });
      }
      this.#host.onChange?.();
    }
  }

  /** Uses a rune at once, or readies it if it needs a direction. */
  invoke(rune: RuneView): void {
    this.#aim = undefined;
    this.ready(rune);
    if (this.aim && rune.use === "invoked") {
      this.#release(this.aim, undefined);
    }
  }

  /** Esc: puts away one thing. False if there is none. */
  dismiss(): boolean {
    if (this.#active || this.#isAboutToRun || this.#aim) {
      this.cancel();
    } else if (this.hint) {
      this.closeHint();
    } else {
      return false;
    }
    return true;
  }

  /** Ends the errand, and forgets that Run or a rune was pressed. */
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
    this.#aim = undefined;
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
    this.#aim = undefined;
    if (this.#active) {
      this.#endErrand(INTERRUPTED);
    } else if (typeof choice === "object") {
      this.#startErrand(choice);
    } else if (choice && choice !== "run") {
      this.#carryOut(respondTo(choice, this.#run.frame));
    }
    this.#host.onChange?.();
  }

  #carryOut(response: Response): void {
    if ("command" in response) {
      this.send(response.command);
    } else if ("dialog" in response) {
      this.#host.open(response.dialog);
    } else {
      this.journal.note(response.reason);
      this.#host.announce?.(response.reason);
    }
  }

  #release(aim: Aim, direction: Direction | undefined): void {
    const response = aimedToward(aim, direction);
    this.#aim = undefined;
    // A direction that is still held must not walk on.
    this.#host.stopHeldKey();
    if (response) {
      this.#carryOut(response);
    }
    this.#host.onChange?.();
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
