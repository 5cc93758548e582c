import { withCommas } from "../../../engine/text.js";
import { printStderr } from "../lines/output.js";

const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 200;
const ERASE_LINE = "\r\x1b[K";

/** A line on standard error that is drawn over and over, if that is a terminal. */
export class ProgressBar {
  done = 0;
  readonly #total: number;
  readonly #began = performance.now();
  readonly #timer: NodeJS.Timeout | undefined;

  constructor(total: number) {
    this.#total = total;
    if (process.stderr.isTTY && process.env.TERM !== "dumb") {
      this.#timer = setInterval(() => this.#draw(), REDRAW_MILLISECONDS);
    }
  }

  /** Makes way for other lines. It is soon drawn again below them. */
  erase(): void {
    if (this.#timer) {
      process.stderr.write(ERASE_LINE);
    }
  }

  /** News for a person who is waiting. */
  announce(line: string): void {
    this.erase();
    printStderr(this.#timer ? [line] : []);
  }

  close(): void {
    clearInterval(this.#timer);
    this.erase();
  }

  #draw(): void {
    const share = this.done / this.#total;
    const bar = "#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
    const seconds = (performance.now() - this.#began) / 1000;
    const left = share > 0 ? `, ${describeTime(seconds / share - seconds)} left` : "";
    const count = `${withCommas(this.done)} of ${withCommas(this.#total)}`;
    const line = `[${bar}] ${count}${left}. Ctrl-C stops it`;
    // A line that wrapped could not be drawn over.
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }
}

function describeTime(seconds: number): string {
  if (seconds < 100) {
    return `${Math.ceil(seconds)} s`;
  }
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
