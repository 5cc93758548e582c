// The story as both front ends keep it, and the pace at which it tells itself.
import type { Frame } from "../../../engine/game.js";
import { clamp } from "../../../engine/math.js";
import type { Seen } from "../../../engine/run.js";
import type { Classic, Small } from "../types.js";
import { chanceOfWinning } from "./chance.js";

/** Of a long story, only this many can be read back. */
const KEPT_BEATS = 300;

export type Beat = Frame<Small>;

export class StoryLog {
  readonly game: Seen<Small>;
  beats: readonly Beat[] = [];
  /** How many have been told, with those no longer kept. */
  length = 0;
  /** The classic hero's hp has no maximum, so the bar measures against the most so far. */
  mostHp = 0;
  /** Worked out once a beat, and only when it is drawn. */
  readonly #chances = new WeakMap<Beat, number | undefined>();

  constructor(game: Seen<Small>, past: Iterable<{ readonly frame: Beat }>) {
    this.game = game;
    for (const { frame } of past) {
      this.add(frame);
    }
  }

  /** The enemy to show. One that has just died keeps its empty bar until the hero moves on. */
  get enemy(): Beat["view"]["enemy"] {
    const { events, view } = this.game.frame;
    const slain = events.some(({ type }) => type === "kill") && this.beats.at(-2)?.view.enemy;
    return slain ? { ...slain, hp: 0 } : view.enemy;
  }

  add(beat: Beat): void {
    this.beats = [...this.beats, beat].slice(-KEPT_BEATS);
    this.length++;
    this.mostHp = Math.max(this.mostHp, beat.view.hero.hp);
  }

  /** Only under the classic rules. Nothing, if the content is too large to work it out. */
  chanceAt(beat: Beat): number | undefined {
    if (!this.#chances.has(beat)) {
      this.#chances.set(beat, chanceOfWinning(beat as Frame<Classic>, this.game.setup.content));
    }
    return this.#chances.get(beat);
  }

  /** One a beat, or nothing if any is unknown. */
  chances(): number[] | undefined {
    const isKnown = this.beats.every((beat) => this.chanceAt(beat) !== undefined);
    return isKnown ? this.beats.map((beat) => this.chanceAt(beat) ?? 0) : undefined;
  }
}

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
