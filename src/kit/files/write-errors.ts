import { causeOfWriteFailure } from "./files.js";

/** The files that cannot be written just now. None of them stops play. */
export class WriteErrors {
  readonly #byFile = new Map<string, string>();
  readonly #onChange: (lines: readonly string[]) => void;

  constructor(onChange: (lines: readonly string[]) => void) {
    this.#onChange = onChange;
  }

  get lines(): string[] {
    return [...this.#byFile.values()];
  }

  has(file: string): boolean {
    return this.#byFile.has(file);
  }

  /** True if it worked. `failure` starts a sentence, as "The game cannot be saved to" does. */
  attempt(failure: string, file: string, write: () => void): boolean {
    try {
      write();
    } catch (error) {
      this.add(failure, file, error);
      return false;
    }
    this.forget(file);
    return true;
  }

  forget(file: string): void {
    if (this.#byFile.delete(file)) {
      this.#onChange(this.lines);
    }
  }

  add(failure: string, file: string, error: unknown): void {
    this.set(file, `${failure} ${file}: ${causeOfWriteFailure(error).replace(/\.$/, "")}.`);
  }

  set(file: string, line: string): void {
    if (this.#byFile.get(file) !== line) {
      this.#byFile.set(file, line);
      this.#onChange(this.lines);
    }
  }
}
