import type { Frame } from "../../../start.js";
import { HintFile } from "../../../storage/hints.js";
import { Hints } from "../../../ui/rogue/hints.js";
import type { Settings } from "../../../ui/settings.js";

/** Long enough to outlast a key that is held down for a moment. */
const TURNS_SHOWN = 6;

/** The hint that is on the screen, if any. */
export class HintBoard {
  readonly #hints: Hints | undefined;
  #shown: { text: string; turn: number } | undefined;

  constructor({ hints, bindings }: Settings) {
    this.#hints = hints ? new Hints(new HintFile(), (action) => bindings.label(action)) : undefined;
  }

  get text(): string | undefined {
    return this.#shown?.text;
  }

  update(frame: Frame<"rogue">): void {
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
