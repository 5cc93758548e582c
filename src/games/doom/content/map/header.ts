import type { FilePosition, ProblemList } from "../../../../engine/errors.js";
import { quote } from "../../../../engine/text.js";
import type { HeaderLine } from "./lines.js";

/** Gathers a map's name and its gold to win, from header lines in any form and order. */
export class MapHeader {
  readonly #problems: ProblemList;
  readonly #file: { hasWinLine: boolean; hasNameLine: boolean };
  name: string | undefined;
  win: { readonly gold: number; readonly position: FilePosition } | undefined;

  /** What a bare line means depends on lines that may come later, so the caller looks ahead. */
  constructor(problems: ProblemList, file: { hasWinLine: boolean; hasNameLine: boolean }) {
    this.#problems = problems;
    this.#file = file;
  }

  add(line: HeaderLine): void {
    if (line.kind === "win" || (line.kind === "number" && !this.#file.hasWinLine)) {
      this.#addWin(line);
    } else if (line.value !== "") {
      this.#addName(line);
    }
  }

  #addName({ kind, value, position }: HeaderLine): void {
    if (this.name === undefined && (kind === "name" || !this.#file.hasNameLine)) {
      this.name = value;
      return;
    }
    const what = kind === "name" ? "a second name" : "neither the name nor a row of tiles";
    this.#problems.warn(
      "skipped-line",
      () => `${quote(value)} is ${what}, and is skipped`,
      position,
    );
  }

  #addWin({ value, position }: HeaderLine): void {
    if (!/^\+?\d+$/.test(value)) {
      const message = (): string => {
        const found = value === "" ? "it is empty" : `it is ${quote(value)}`;
        return `the gold to win must be a whole number, 0 or more, as in "win: 2", but ${found}`;
      };
      this.#problems.error("bad-win", message, position);
      return;
    }
    const gold = Math.min(Number(value), Number.MAX_SAFE_INTEGER);
    this.win ??= { gold, position };
    if (this.win.gold !== gold) {
      const first = `${this.win.gold} on line ${this.win.position.line}`;
      this.#problems.error("bad-win", `the gold to win is ${gold} here, but ${first}`, position);
    }
  }
}
