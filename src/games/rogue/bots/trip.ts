import type { Outlook } from "./outlook.js";

/** The turns that each new level adds to the time allowed, on the way down and on the way up. */
const TURNS_DOWN = 950;
const TURNS_UP = 250;

/** How far the way down and back has come, and whether it is on time. */
export class Trip {
  goalDepth: number;
  isHomeward = false;
  /** Negative while there is time to spare. */
  turnsLate = 0;
  #deadline: number | undefined;
  /** The deepest level so far on the way down, and the highest on the way up. */
  #farthest = 0;

  readonly #turnsDown: number;

  constructor(goalDepth: number, extraTurns: number) {
    this.#turnsDown = TURNS_DOWN + extraTurns;
    this.goalDepth = goalDepth;
  }

  /** Whatever could go on forever, such as resting or running away, is given up when late. */
  get isLate(): boolean {
    return this.turnsLate > 0;
  }

  follow({ depth, deepest }: Outlook, turn: number): void {
    this.#deadline ??= turn;
    if (deepest > this.#farthest && !this.isHomeward) {
      this.#farthest = deepest;
      this.#deadline += this.#turnsDown;
    }
    if (deepest > this.goalDepth || (deepest === this.goalDepth && depth < deepest)) {
      this.isHomeward = true;
    }
    if (depth < this.#farthest && this.isHomeward) {
      this.#farthest = depth;
      this.#deadline += TURNS_UP;
    }
    this.turnsLate = turn - this.#deadline;
  }
}
