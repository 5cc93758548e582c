import type { Frame } from "../../../../engine/game.js";
import { KnownLevel } from "../../frame/known-level.js";
import type { RogueView } from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { alarmAt, LoopDetector } from "./alarms.js";
import type { Errand, Stop, Task } from "./errand.js";
import { type Drops, explore } from "./explore.js";
import { Tour, travelToPrize, travelToRunestone, travelToTomb } from "./landmarks.js";
import { rest } from "./rest.js";
import { run } from "./run.js";
import { Surroundings } from "./surroundings.js";
import { travel, walk } from "./travel.js";

/** Each command is to be answered with the frame that it led to. */
export type ErrandCommands = Generator<string, Stop, Frame<Rogue>>;

/** Chooses the commands of one game's errands from its frames. It sends none itself. */
export class Guide {
  readonly #drops: Drops;
  readonly #healsByRest: (view: RogueView) => boolean;
  readonly #loops = new LoopDetector();
  readonly #tour = new Tour();

  /** `healsByRest` is the one thing that errands ask of the content, which no frame shows. */
  constructor(drops: Drops, healsByRest: (view: RogueView) => boolean) {
    this.#drops = drops;
    this.#healsByRest = healsByRest;
  }

  *commandsOf(errand: Errand, start: Frame<Rogue>): ErrandCommands {
    let frame = start;
    const level = new KnownLevel();
    const isExploring = errand.type === "explore";
    const visit = isExploring ? this.#tour.next(new Surroundings(frame, level)) : undefined;
    const task = visit ?? this.#taskFor(errand, frame.view);
    const decide = (): string | Stop => task(new Surroundings(frame, level));
    let next = decide();
    while (typeof next === "string") {
      const before = frame;
      frame = yield next;
      next =
        this.#loops.stopAfter(errand, before, frame) ??
        alarmAt(frame, before.view, errand) ??
        decide();
    }
    if (isExploring) {
      this.#tour.noteStop(next, frame.turn, visit !== undefined);
    }
    return next;
  }

  #taskFor(errand: Errand, view: RogueView): Task {
    switch (errand.type) {
      case "explore":
        return explore(this.#drops.at(view.depth));
      case "rest":
        return rest(this.#healsByRest(view), view);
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
