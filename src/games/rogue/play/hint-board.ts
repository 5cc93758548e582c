import type { Frame } from "../../../engine/game.js";
import type { Rogue } from "../types.js";
import { type HintMemory, Hints } from "./hints.js";
import type { KeyNamer } from "./lessons.js";

/** Long enough to outlast a key that is held down for a moment. */
const TURNS_SHOWN = 6;

/** The hint that is on the screen, if any. */
export class HintBoard {
  readonly #hints: Hints | undefined;
  #shown: { text: string; turn: number } | undefined;

  /** Without a memory, hints are off. */
  constructor(memory: HintMemory | undefined, key: KeyNamer) {
    this.#hints = memory && new Hints(memory, key);
  }

  get text(): string | undefined {
    return this.#shown?.text;
  }

  update(frame: Frame<Rogue>): void {
    const text = this.#hints?.next(frame);
    if (text !== undefined) {
      this.#shown = { text, turn: frame.turn };
    } else if (this.#shown && frame.turn >= this.#shown.turn + TURNS_SHOWN) {
      this.clear();
    }
  }

  clear(): void {
    this.#shown = undefined;
  }
}
