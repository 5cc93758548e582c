import { clamp } from "../../../engine/math.js";

/** About 260 words a minute at the normal pace. */
const MILLISECONDS_A_CHARACTER = 40;
const MILLISECONDS_A_BEAT = 600;

const PACES = [
  { name: "slow", percent: 150 },
  { name: "normal", percent: 100 },
  { name: "fast", percent: 50 },
  { name: "very fast", percent: 20 },
] as const;

/** How long each beat of the story stays before the next. */
export class Pace {
  #index = 1;

  get name(): string {
    return this.#current.name;
  }

  get #current(): (typeof PACES)[number] {
    return PACES[this.#index] ?? PACES[1];
  }

  change(steps: number): void {
    this.#index = clamp(this.#index + steps, 0, PACES.length - 1);
  }

  millisecondsFor(text: readonly string[]): number {
    const reading = MILLISECONDS_A_BEAT + text.join(" ").length * MILLISECONDS_A_CHARACTER;
    return (reading * this.#current.percent) / 100;
  }
}
