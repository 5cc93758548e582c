import { printable, withCommas } from "./text.js";

export interface Problem {
  readonly level: "error" | "warning";
  readonly code: string;
  /** Counts from 1. Absent where it has no meaning, as is `column`. */
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
}

export type ErrorCode =
  | "bad-option"
  | "bad-map"
  | "bad-content"
  | "bad-trial"
  | "bad-save"
  | "bad-recording"
  | "bad-score"
  | "bad-settings";

/** Something that the user gave cannot be used. `problems` says what and where. */
export class BarrowError extends Error {
  override readonly name = "BarrowError";
  readonly code: ErrorCode;
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, message: string, problems?: readonly Problem[]) {
    super(message);
    this.code = code;
    this.problems = problems ?? [{ level: "error", code, message }];
  }
}

/** Its message lists the errors among the problems, a line each. */
export function badFile(code: ErrorCode, file: string, problems: readonly Problem[]): BarrowError {
  const errors = problems.filter(isError).map((error) => formatProblem(file, error));
  return new BarrowError(code, errors.join("\n"), problems);
}

/** For a file that has one thing wrong, at no particular line. */
export function refusedFile(code: ErrorCode, file: string, message: string): BarrowError {
  return badFile(code, file, [{ level: "error", code, message }]);
}

/** A BarrowError from code that did not know the file, with the file named. Other errors pass as they are. */
export function inFile(file: string, error: unknown): unknown {
  return error instanceof BarrowError ? refusedFile(error.code, file, error.message) : error;
}

export function isError(problem: Problem): boolean {
  return problem.level === "error";
}

/** `file:line:column: level: message`, the form that editors can jump to. */
export function formatProblem(file: string, problem: Problem): string {
  const place = [file, problem.line, problem.column].filter((part) => part !== undefined);
  return printable(`${place.join(":")}: ${problem.level}: ${problem.message}`);
}

export interface FilePosition {
  readonly line?: number;
  readonly column?: number;
}

/** A wrong file can have millions of problems of one kind. Past this many, they are only counted. */
const LISTED_OF_A_KIND = 100;

export class ProblemList {
  readonly #listed: Problem[] = [];
  readonly #kinds = new Map<string, { level: Problem["level"]; count: number }>();

  /** `message` may be a function, where making millions of them would be slow. */
  error(code: string, message: string | (() => string), place: FilePosition = {}): void {
    this.#add("error", code, message, place);
  }

  warn(code: string, message: string | (() => string), place: FilePosition = {}): void {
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
    place: FilePosition,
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
