import type { Key } from "../../play/keys.js";
import { SAME_READ_MILLISECONDS, SLOWEST_REPEAT_MILLISECONDS } from "./repeat-filter.js";

const REPEATS_OF_A_HELD_KEY = 2;
/** A repeat that has waited longer would be played after the player has let go. */
const STALE_MILLISECONDS = 150;
/** So many different keys at once come from a macro or a script, and none of them is held. */
const KEYS_OF_A_SCRIPT = 3;

interface KeyPress {
  readonly key: Key;
  readonly at: number;
  /** The keys that came in the same read. */
  readonly burst: Set<Key>;
}

/**
 * The keys that wait for the game. Terminals do not report a release, and a slow link or machine lets the
 * repeats of a held key pile up, so those are dropped. What is typed ahead on purpose is all kept.
 */
export class TypeAhead {
  #waiting: KeyPress[] = [];
  #latest: KeyPress | undefined;
  #taken: Key | undefined;
  #repeats = 0;
  #isHeld = false;

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  add(key: Key, now: number): void {
    const gap = now - (this.#latest?.at ?? 0);
    if (key !== this.#latest?.key) {
      this.#repeats = 0;
      this.#isHeld = false;
    } else if (gap > SAME_READ_MILLISECONDS) {
      // Judged by the rhythm so far, since a stall breaks it just when the repeats come all at once.
      this.#isHeld = this.#repeats >= REPEATS_OF_A_HELD_KEY;
      this.#repeats = gap < SLOWEST_REPEAT_MILLISECONDS ? this.#repeats + 1 : 0;
    }
    const burst = (gap <= SAME_READ_MILLISECONDS && this.#latest?.burst) || new Set();
    this.#latest = { key, at: now, burst: burst.add(key) };
    if (!(this.#isHeld && this.#waiting.at(-1)?.key === key)) {
      this.#waiting.push(this.#latest);
    }
  }

  take(now: number): Key | undefined {
    const [first, second] = this.#waiting;
    const isStale = first && second && now - first.at > STALE_MILLISECONDS;
    if (isStale && this.#waiting.every(({ key }) => key === this.#taken)) {
      this.#waiting = this.#waiting.slice(-1);
    }
    this.#taken = this.#waiting.shift()?.key;
    return this.#taken;
  }

  /** Drops the repeats of this key that are next in turn. */
  skip(key: Key): void {
    const other = this.#waiting.findIndex((each) => {
      return each.key !== key || each.burst.size >= KEYS_OF_A_SCRIPT;
    });
    this.#waiting = other < 0 ? [] : this.#waiting.slice(other);
  }

  clear(): void {
    this.#waiting = [];
  }
}
