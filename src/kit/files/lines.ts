import { MAX_LINE_BYTES } from "../../engine/command-line.js";

const NEWLINE = 0x0a;
/** Enough to be over the limit even without a BOM and a CR, which do not count toward it. */
const KEPT_BYTES = MAX_LINE_BYTES + 5;

/**
 * Cuts a stream into command lines. One that passes the limit is given at once, cut short but still too
 * long, and the rest of it is dropped as it arrives.
 */
export class LineCutter {
  readonly #line = Buffer.alloc(KEPT_BYTES);
  #length = 0;
  #isDropping = false;

  *linesIn(chunk: Buffer): Generator<string> {
    let from = 0;
    while (from < chunk.length) {
      const newline = chunk.indexOf(NEWLINE, from);
      const ends = newline >= 0;
      const to = ends ? newline : chunk.length;
      if (!this.#isDropping) {
        this.#length += chunk.copy(this.#line, this.#length, from, to);
        this.#isDropping = this.#length === KEPT_BYTES;
        if (ends || this.#isDropping) {
          yield this.#take();
        }
      }
      this.#isDropping &&= !ends;
      from = to + 1;
    }
  }

  /** At the end of the stream: the last line, if it had no line break. */
  rest(): string[] {
    return this.#length > 0 ? [this.#take()] : [];
  }

  #take(): string {
    const line = this.#line.toString("utf8", 0, this.#length);
    this.#length = 0;
    return line;
  }
}
