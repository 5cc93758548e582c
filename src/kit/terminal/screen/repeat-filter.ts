import type { Key } from "../../play/keys.js";

/** Keys that are closer than this came in one read. */
export const SAME_READ_MILLISECONDS = 3;
/** Keyboards repeat faster than this, and fingers seldom drum so fast. */
export const SLOWEST_REPEAT_MILLISECONDS = 100;
/** A busy machine or link may hold a repeat back for this long. */
const LATE_REPEAT_MILLISECONDS = 300;
/** How long keyboards wait before the first repeat. */
const FIRST_REPEAT_MILLISECONDS = { least: 200, most: 1100 };
/** Between repeats, until the player's own keyboard has shown its pace. */
const USUAL_REPEAT_MILLISECONDS = 40;
const MARGIN = 1.5;

/**
 * Drops the repeats of a key that the game has stopped, and lets a fresh press through. Terminals report
 * no release, so the two are told apart by their rhythm. A press that could be the first repeat is held
 * back for a moment, to see whether a second follows.
 */
export class RepeatFilter {
  readonly #pass: (key: Key) => void;
  #stopped: { key: Key; deafUntil: number } | undefined;
  #latest: { key: Key; at: number; isRepeat: boolean } | undefined;
  #doubtful: { key: Key; timer: NodeJS.Timeout } | undefined;
  #pace = USUAL_REPEAT_MILLISECONDS;

  constructor(pass: (key: Key) => void) {
    this.#pass = pass;
  }

  /** Even a fresh press of the key is dropped before `deafUntil`. */
  stop(key: Key, deafUntil: number): void {
    this.#stopped = { key, deafUntil };
  }

  resume(): void {
    this.#stopped = undefined;
  }

  add(key: Key, now: number): void {
    const previous = this.#latest?.key === key ? this.#latest : undefined;
    const gap = now - (previous?.at ?? -Infinity);
    const isRepeat = gap < SLOWEST_REPEAT_MILLISECONDS;
    this.#latest = { key, at: now, isRepeat };
    if (isRepeat && previous?.isRepeat && gap > SAME_READ_MILLISECONDS) {
      this.#pace = (3 * this.#pace + gap) / 4;
    }
    this.#settleDoubt(!isRepeat);
    if (key !== this.#stopped?.key) {
      this.#letThrough(key);
    } else if (isRepeat || now < this.#stopped.deafUntil) {
      // It is still held.
    } else if (couldBeRepeat(gap, previous?.isRepeat)) {
      const wait = Math.min(this.#pace * MARGIN, SLOWEST_REPEAT_MILLISECONDS);
      // Input that has come during a stall is read between a timer and an immediate.
      const timer = setTimeout(() => setImmediate(() => this.#settleDoubt(true, timer)), wait);
      this.#doubtful = { key, timer };
    } else {
      this.#letThrough(key);
    }
  }

  #settleDoubt(wasFresh: boolean, timer = this.#doubtful?.timer): void {
    const doubtful = this.#doubtful;
    if (doubtful && doubtful.timer === timer) {
      clearTimeout(timer);
      this.#doubtful = undefined;
      if (wasFresh) {
        this.#letThrough(doubtful.key);
      }
    }
  }

  #letThrough(key: Key): void {
    this.resume();
    this.#pass(key);
  }
}

function couldBeRepeat(gap: number, followsRepeat = false): boolean {
  const { least, most } = FIRST_REPEAT_MILLISECONDS;
  return followsRepeat ? gap < LATE_REPEAT_MILLISECONDS : gap >= least && gap < most;
}
