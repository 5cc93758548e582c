// Carries out what the player asks for, by whatever means they ask.
import { type Direction, directionToward, type Point } from "../../../engine/grid.js";
import type { Frame } from "../../../kit/start.js";
import type { PlayerControls } from "../../../kit/web/front-end.js";
import { confirm } from "../../../kit/web/page/dialogs.js";
import { resumeHeldKey, stopHeldKey } from "../../../kit/web/page/held-key.js";
import { announce } from "../../../kit/web/page/notices.js";
import { settings } from "../../../kit/web/store/settings.js";
import { MOVES, type SlotVerb } from "../frame/commands.js";
import { BROKEN_OFF, ERRANDS, type Errand, type Stop } from "../play/errands/errand.js";
import { Errands } from "../play/errands/errands.js";
import { mayRepeatErrand, stopsHeldKey } from "../play/held-key.js";
import { HintBoard } from "../play/hint-board.js";
import type { Journal } from "../play/journal.js";
import { type Action, directionOf } from "../play/keys.js";
import { isSlotVerb, whyNoChoice } from "../play/pack.js";
import { wishAt } from "../play/pointing.js";
import { questionBefore } from "../play/questions.js";
import { nameInHints } from "./controls.js";
import { showLog, showSights } from "./dialogs.js";
import { toldHints } from "./hints.js";
import { showPack } from "./pack.js";

/** Slow enough for the eye to follow a walk. A rest has nothing to follow. */
const PAUSE_MILLISECONDS = { walk: 35, rest: 0 };

interface Underway {
  readonly wish: Errand;
  readonly from: Frame<"rogue">;
  timer?: number;
}

export class Sitting {
  /** Run has been pressed, and the next direction says where. */
  isAboutToRun = false;
  #isWelcomed = false;
  readonly #journal: Journal;
  readonly #player: PlayerControls<"rogue">;
  readonly #errands: Errands;
  readonly #hints = new HintBoard(toldHints, nameInHints);
  readonly #redraw: () => void;
  #errand: Underway | undefined;

  constructor(journal: Journal, player: PlayerControls<"rogue">, redraw: () => void) {
    this.#journal = journal;
    this.#player = player;
    this.#errands = new Errands(player.run, journal.drops);
    this.#redraw = redraw;
  }

  get hint(): string | undefined {
    return settings.value.hints && !this.#errand ? this.#hints.text : undefined;
  }

  get needsWelcome(): boolean {
    return !this.#isWelcomed && this.#journal.frame.turn === 0;
  }

  get isOnErrand(): boolean {
    return this.#errand !== undefined;
  }

  closeHint(): void {
    this.#hints.clear();
    this.#redraw();
  }

  closeWelcome(): void {
    this.#isWelcomed = true;
    this.#redraw();
  }

  /** Forgets that Run was pressed. */
  cancelRun(): void {
    this.isAboutToRun = false;
    this.#redraw();
  }

  /** True if there was an errand to break off. Whatever breaks one off does nothing else. */
  interrupt(): boolean {
    const { isOnErrand } = this;
    this.#endErrand(BROKEN_OFF);
    return isOnErrand;
  }

  pointAt(tile: Point): void {
    const { view } = this.#journal.frame;
    const wish = this.isAboutToRun
      ? this.#runTo(directionToward(view.player, tile))
      : wishAt(view, tile);
    this.cancelRun();
    if (this.interrupt()) {
      return;
    }
    if (typeof wish === "string") {
      this.act(wish);
    } else if (wish) {
      this.#setOut(wish);
    }
  }

  act(action: Action): void {
    if (this.interrupt()) {
      return;
    }
    const direction = directionOf(action);
    const errand = ERRANDS[action] ?? this.#runTo(direction);
    this.isAboutToRun = action === "run" && !this.isAboutToRun;
    if (errand) {
      this.#setOut(errand);
    } else if (action === "inventory" || isSlotVerb(action)) {
      this.#openPack(action === "inventory" ? undefined : action);
    } else if (action === "look") {
      showSights(this.#journal);
    } else if (action === "log") {
      showLog(this.#journal);
    } else if (action === "quit") {
      this.#player.openMenu();
    } else if (action !== "run") {
      const question = questionBefore(action, this.#journal.frame);
      const send = (): void => this.#send(direction ? MOVES[direction] : action);
      if (question) {
        confirm(question, send);
      } else {
        send();
      }
    }
    this.#redraw();
  }

  #runTo(direction: Direction | undefined): Errand | undefined {
    return this.isAboutToRun && direction ? { type: "run", direction } : undefined;
  }

  #openPack(verb: SlotVerb | undefined): void {
    const { view } = this.#journal.frame;
    const excuse = whyNoChoice(view, verb);
    if (excuse) {
      this.#journal.note(excuse);
      announce(excuse);
    } else {
      showPack(view, verb, (command) => this.#send(command));
    }
  }

  #send(command: string): void {
    const before = this.#journal.frame.view;
    if (stopsHeldKey(before, this.#player.run.send(command))) {
      stopHeldKey();
    }
    this.#offerHint();
  }

  #offerHint(): void {
    const before = this.#hints.text;
    if (settings.value.hints) {
      this.#hints.update(this.#journal.frame);
    }
    announce(this.#hints.text === before ? undefined : this.#hints.text);
  }

  #setOut(wish: Errand): void {
    const errand: Underway = { wish, from: this.#journal.frame };
    const steps = this.#errands.carryOut(wish);
    const goOn = (): void => {
      const step = steps.next();
      if (step.done) {
        this.#endErrand(step.value);
      } else {
        errand.timer = setTimeout(goOn, PAUSE_MILLISECONDS[wish.type === "rest" ? "rest" : "walk"]);
      }
    };
    this.#errand = errand;
    // The key that starts an errand must not break it off.
    stopHeldKey();
    goOn();
  }

  #endErrand(stop: Stop): void {
    const errand = this.#errand;
    if (errand) {
      clearTimeout(errand.timer);
      this.#errand = undefined;
      this.#journal.noteStop(stop, errand.from);
      if (mayRepeatErrand(errand.wish, stop, this.#journal.frame)) {
        resumeHeldKey();
      }
      announce(stop.line);
      this.#offerHint();
      this.#redraw();
    }
  }
}
