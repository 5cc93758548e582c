import type { Frame } from "../../../../engine/game.js";
import { tileOf } from "../../frame/reading.js";
import type { Rogue } from "../../types.js";
import type { Errand, Stop } from "./errand.js";

const MOST_VISITS = 3;

/**
 * Notices presses that only go to and fro, as into an archer's line and out again. Each press ends
 * by itself, so this has to remember from one to the next.
 */
export class Rut {
  readonly #visits = new Map<number, number>();
  #lastErrand = "";
  #lastFrame: Frame<Rogue> | undefined;

  /** To be shown each step of each errand. */
  stopAfter(errand: Errand, before: Frame<Rogue>, frame: Frame<Rogue>): Stop | undefined {
    const { view, events } = frame;
    const name = Object.values(errand).join(" ");
    const isSameWalk = before === this.#lastFrame && name === this.#lastErrand;
    if (!isSameWalk || view.map !== before.view.map || events[0]?.type !== "move") {
      this.#visits.clear();
    }
    this.#lastErrand = name;
    this.#lastFrame = frame;
    const here = tileOf(view.player);
    const visits = (this.#visits.get(here) ?? 0) + 1;
    this.#visits.set(here, visits);
    if (visits < MOST_VISITS) {
      return undefined;
    }
    this.#visits.clear();
    return { cause: "blocked", line: "You are getting nowhere. Fight, or choose your own way." };
  }
}
