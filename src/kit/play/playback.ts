// The pace at which a game is watched, whether a bot plays it or a recording does, and the keys that jump.

import { clamp } from "../../engine/math.js";
import type { Timeline } from "../recordings/timeline.js";
import { countStep, type Key } from "./keys.js";
import type { Span } from "./tones.js";

/** Commands a second. */
const SPEEDS = [0.5, 1, 2, 5, 10, 20, 50, 100, 500, 2000];
/** Past this, several commands are played between pictures. */
const MOST_PICTURES_A_SECOND = 25;
/** Keys are still heard while it hurries to the end. */
const COMMANDS_A_PICTURE_WHEN_SKIPPING = 500;

/** For PageUp and PageDown. */
export const LEAP_STEPS = 100;

export function isPlaybackKey(key: Key = ""): boolean {
  return ["enter", "right", " ", "s"].includes(key) || countStep(key) !== 0;
}

export class Playback {
  mode: "playing" | "paused" | "skipping" = "playing";
  #speed: number;

  constructor(speed: number) {
    this.#speed = speed;
  }

  /** Commands a second. */
  get speed(): number {
    return this.#speed;
  }

  /** Milliseconds until the next picture. Nothing, while it is paused. */
  get wait(): number | undefined {
    const waits = { playing: (1000 * this.#atOnce) / this.#speed, paused: undefined, skipping: 0 };
    return waits[this.mode];
  }

  get label(): Span {
    return this.mode === "paused" ? [" paused", "warning"] : [` ${this.#speed}/s`, "faint"];
  }

  /** What Space would do. */
  get toggle(): string {
    return this.mode === "paused" ? "go on" : "pause";
  }

  /** How many commands to play after a key, or after a wait without one. */
  commandsAfter(key: Key | undefined): number {
    if (key === undefined) {
      return this.mode === "skipping" ? COMMANDS_A_PICTURE_WHEN_SKIPPING : this.#atOnce;
    }
    if (key === "enter" || key === "right") {
      this.mode = "paused";
      return 1;
    }
    if (key === " ") {
      this.mode = this.mode === "paused" ? "playing" : "paused";
    } else if (key === "s") {
      this.mode = "skipping";
    }
    const index = SPEEDS.indexOf(this.#speed) + countStep(key);
    this.#speed = SPEEDS[clamp(index, 0, SPEEDS.length - 1)] ?? this.#speed;
    return 0;
  }

  get #atOnce(): number {
    return Math.ceil(this.#speed / MOST_PICTURES_A_SECOND);
  }
}

/** The step that a key leads to from `step`, if it is one that jumps. It may lie past either end. */
export function jumpFrom(step: number, key: Key, timeline: Timeline): number | undefined {
  switch (key) {
    case "left":
      return step - 1;
    case "pageup":
      return step - LEAP_STEPS;
    case "pagedown":
      return step + LEAP_STEPS;
    case "home":
      return 0;
    case "end":
      return timeline.lastStep;
    case "<":
      return timeline.arrivals.findLast((arrival) => arrival.step < step)?.step;
    case ">":
      return timeline.arrivals.find((arrival) => arrival.step > step)?.step;
    default:
      return undefined;
  }
}
