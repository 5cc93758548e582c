import type { Span, Tone } from "../../../kit/play/tones.js";

const KEPT_ENTRIES = 200;
/** After this many commands a message leaves a small screen, where "is here" would mislead. */
const RECENT_COMMANDS = 8;

/** What one command said, as one run of text. */
export type Passage = readonly Span[];

interface LogEntry {
  readonly passage: Passage;
  times: number;
  /** The number of the last command that said it. */
  command: number;
}

/** The messages of past commands, one passage a command. Every list is oldest first. */
export class MessageLog {
  readonly #entries: LogEntry[] = [];
  #commands = 0;

  add(texts: readonly string[]): void {
    this.addInTones(texts.map((text) => [text, "plain"]));
  }

  addInTones(messages: readonly Span[]): void {
    const passage = folded(messages);
    const last = this.#entries.at(-1);
    const followsLast = last?.command === this.#commands;
    this.#commands++;
    // A count after a wound would read as so many blows in one turn.
    const hasWound = passage.some(([, tone]) => tone === "bad");
    if (followsLast && !hasWound && textOf(last.passage) === textOf(passage)) {
      last.times++;
      last.command = this.#commands;
    } else if (passage.length > 0) {
      this.#entries.push({ passage, times: 1, command: this.#commands });
      this.#entries.splice(0, this.#entries.length - KEPT_ENTRIES);
    }
  }

  /** Adds to what the latest command said. */
  append(text: string, tone: Tone = "plain"): void {
    const last = this.#entries.at(-1);
    if (last?.command !== this.#commands) {
      this.addInTones([[text, tone]]);
      return;
    }
    // The last of a run of repeats now differs from the others, and leaves them.
    last.times--;
    if (last.times === 0) {
      this.#entries.pop();
    }
    last.command--;
    const passage: Passage = [...last.passage, [` ${text}`, tone]];
    this.#entries.push({ passage, times: 1, command: this.#commands });
  }

  get all(): string[] {
    return this.passages.map(textOf);
  }

  get passages(): Passage[] {
    return this.#aged(0, this.#commands);
  }

  /** What the latest command said, if anything. */
  get latest(): Passage | undefined {
    return this.#aged(0, 0)[0];
  }

  /** What the few commands before it said. */
  get recent(): Passage[] {
    return this.#aged(1, RECENT_COMMANDS);
  }

  /** What all the commands before it said. */
  get earlier(): Passage[] {
    return this.#aged(1, this.#commands);
  }

  #aged(least: number, most: number): Passage[] {
    return this.#entries
      .filter(
        ({ command }) => command <= this.#commands - least && command >= this.#commands - most,
      )
      .map(({ passage, times }) => {
        return times > 1 ? [...passage, [` (${times} times)`, "faint"]] : passage;
      });
  }
}

export function textOf(passage: Passage): string {
  return passage.map(([text]) => text).join("");
}

/** A message that comes several times running is said once, with its count. */
function folded(messages: readonly Span[]): Passage {
  const runs: { message: Span; times: number }[] = [];
  for (const message of messages) {
    const last = runs.at(-1);
    if (last?.message[0] === message[0]) {
      last.times++;
    } else {
      runs.push({ message, times: 1 });
    }
  }
  return runs.map(({ message: [text, tone], times }, index) => {
    return [`${index > 0 ? " " : ""}${text}${times > 1 ? ` (x${times})` : ""}`, tone];
  });
}
