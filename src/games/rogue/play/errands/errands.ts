import type { Frame } from "../../../../engine/game.js";
import type { Run } from "../../../../engine/run.js";
import { KnownLevel } from "../../frame/known-level.js";
import type { Rogue } from "../../types.js";
import { alarmAt, LoopDetector } from "./alarms.js";
import type { Errand, Stop, Task } from "./errand.js";
import { type Drops, explore } from "./explore.js";
import { Tour, travelToPrize, travelToRunestone, travelToTomb } from "./landmarks.js";
import { rest } from "./rest.js";
import { run } from "./run.js";
import { Surroundings } from "./surroundings.js";
import { travel, walk } from "./travel.js";

/** The errands of one game. They know only what its frames show, and send only plain commands. */
export class Errands {
  readonly #game: Run<Rogue>;
  readonly #drops: Drops;
  readonly #loops = new LoopDetector();
  readonly #tour = new Tour();

  constructor(game: Run<Rogue>, drops: Drops) {
    this.#game = game;
    this.#drops = drops;
  }

  /** It pauses between steps, never after the last. To break it off, ask for no more. */
  *carryOut(errand: Errand, onFrame?: (frame: Frame<Rogue>) => void): Generator<void, Stop> {
    const game = this.#game;
    const level = new KnownLevel();
    const isExploring = errand.type === "explore";
    const visit = isExploring ? this.#tour.next(new Surroundings(game.frame, level)) : undefined;
    const task = visit ?? this.#taskFor(errand);
    const decide = (): string | Stop => task(new Surroundings(game.frame, level));
    let next = decide();
    while (typeof next === "string") {
      const before = game.frame;
      const frame = game.send(next);
      onFrame?.(frame);
      next =
        this.#loops.stopAfter(errand, before, frame) ??
        alarmAt(frame, before.view, errand) ??
        decide();
      if (typeof next === "string") {
        yield;
      }
    }
    if (isExploring) {
      this.#tour.noteStop(next, game.frame.turn, visit !== undefined);
    }
    return next;
  }

  /** All at once, where there is nothing to watch. */
  complete(errand: Errand, onFrame: (frame: Frame<Rogue>) => void): Stop {
    const steps = this.carryOut(errand, onFrame);
    let step = steps.next();
    while (!step.done) {
      step = steps.next();
    }
    return step.value;
  }

  #taskFor(errand: Errand): Task {
    const { view } = this.#game.frame;
    switch (errand.type) {
      case "explore":
        return explore(this.#drops.at(view.depth));
      case "rest":
        return rest(this.#game.setup.content, view);
      case "travel":
        return travel(errand.stairs);
      case "tomb":
        return travelToTomb(view, errand.number);
      case "prize":
        return travelToPrize(view);
      case "runestone":
        return travelToRunestone(view);
      case "walk":
        return walk(errand.tile);
      default:
        return run(errand.direction);
    }
  }
}
