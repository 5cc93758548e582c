const KEPT_ENTRIES = 200;
/** After this many commands a message leaves the main screen, where "is here" would mislead. */
const RECENT_COMMANDS = 8;

interface Entry {
  readonly text: string;
  times: number;
  /** The number of the last command that said it. */
  command: number;
}

/** The messages of past commands, one entry a command. Every list is oldest first. */
export class MessageLog {
  readonly #entries: Entry[] = [];
  #commands = 0;

  add(messages: readonly string[]): void {
    const text = messages.join(" ");
    const last = this.#entries.at(-1);
    const repeatsLast = last?.text === text && last.command === this.#commands;
    this.#commands++;
    if (repeatsLast) {
      last.times++;
      last.command = this.#commands;
    } else if (text !== "") {
      this.#entries.push({ text, times: 1, command: this.#commands });
      this.#entries.splice(0, this.#entries.length - KEPT_ENTRIES);
    }
  }

  get all(): string[] {
    return this.#aged(0, this.#commands);
  }

  /** What the latest command said, if anything. */
  get latest(): string | undefined {
    return this.#aged(0, 0)[0];
  }

  /** What the few commands before it said. */
  get recent(): string[] {
    return this.#aged(1, RECENT_COMMANDS);
  }

  #aged(least: number, most: number): string[] {
    return this.#entries
      .filter(
        ({ command }) => command <= this.#commands - least && command >= this.#commands - most,
      )
      .map(({ text, times }) => (times > 1 ? `${text} (${times} times)` : text));
  }
}
