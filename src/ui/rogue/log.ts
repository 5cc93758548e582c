const KEPT_ENTRIES = 200;

/** The messages of recent commands, one entry a command. */
export class MessageLog {
  readonly #entries: { text: string; times: number }[] = [];
  /** Whether the last entry belongs to the latest command. */
  isFresh = false;

  add(messages: readonly string[]): void {
    const text = messages.join(" ");
    const last = this.#entries.at(-1);
    const repeatsLast = this.isFresh && last?.text === text;
    this.isFresh = text !== "";
    if (repeatsLast) {
      last.times++;
    } else if (this.isFresh && this.#entries.push({ text, times: 1 }) > KEPT_ENTRIES) {
      this.#entries.shift();
    }
  }

  /** Oldest first. */
  get entries(): string[] {
    return this.#entries.map(({ text, times }) => (times > 1 ? `${text} (x${times})` : text));
  }
}
