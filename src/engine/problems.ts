import type { Problem } from "./errors.js";
import { withCommas } from "./text.js";

export interface Place {
  readonly line?: number;
  readonly column?: number;
}

/** A wrong file can have millions of problems of one kind. Past this many, they are only counted. */
const LISTED_OF_A_KIND = 100;

export class ProblemList {
  readonly #listed: Problem[] = [];
  readonly #kinds = new Map<string, { level: Problem["level"]; count: number }>();

  /** `message` may be a function, where making millions of them would be slow. */
  error(code: string, message: string | (() => string), place: Place = {}): void {
    this.#add("error", code, message, place);
  }

  warn(code: string, message: string | (() => string), place: Place = {}): void {
    this.#add("warning", code, message, place);
  }

  get isEmpty(): boolean {
    return this.#kinds.size === 0;
  }

  has(code: string): boolean {
    return this.#kinds.has(code);
  }

  /** In the order of the file, and then those about the whole of it. */
  toList(): Problem[] {
    const lineOf = (problem: Problem): number => problem.line ?? Number.MAX_SAFE_INTEGER;
    const list = this.#listed.toSorted(
      (a, b) => lineOf(a) - lineOf(b) || (a.column ?? 0) - (b.column ?? 0),
    );
    for (const [code, { level, count }] of this.#kinds) {
      if (count > LISTED_OF_A_KIND) {
        const more = withCommas(count - LISTED_OF_A_KIND);
        list.push({ level, code, message: `and ${more} more of the kind "${code}"` });
      }
    }
    return list;
  }

  #add(
    level: Problem["level"],
    code: string,
    message: string | (() => string),
    place: Place,
  ): void {
    const kind = this.#kinds.get(code) ?? { level, count: 0 };
    this.#kinds.set(code, kind);
    kind.count++;
    if (kind.count <= LISTED_OF_A_KIND) {
      const text = typeof message === "string" ? message : message();
      this.#listed.push({ level, code, ...place, message: text });
    }
  }
}
