import { type Fault, REPORTED_STDERR_BYTES } from "../fault.js";
import { LAST_WORDS_FD, writeLine } from "./messages.js";

/** What the host is waiting for. Each has its own time limit. */
export const PHASE = { rules: 0, import: 1, firstAnswer: 2, answer: 3, reader: 4 } as const;

export type Phase = (typeof PHASE)[keyof typeof PHASE];

const CELL = { beats: 0, phase: 1, reports: 2, turn: 3, commandsEnd: 4, printedEnd: 5 } as const;
const CELL_BYTES = Object.keys(CELL).length * Int32Array.BYTES_PER_ELEMENT;

/** Some 250,000 commands. Only the pages that a game reaches take memory. */
const COMMAND_BYTES = 4 * 1024 * 1024;

/** The state of a host's game, in memory that its watchdog can read while the module is stuck. */
export class Vitals {
  readonly memory: SharedArrayBuffer;
  readonly #cells: Int32Array;
  readonly #printed: Buffer;
  /** Each command's length, and then its UTF-16 units. */
  readonly #commands: Uint16Array;
  #isFull = false;

  constructor(memory = new SharedArrayBuffer(CELL_BYTES + REPORTED_STDERR_BYTES + COMMAND_BYTES)) {
    this.memory = memory;
    this.#cells = new Int32Array(memory, 0, Object.keys(CELL).length);
    this.#printed = Buffer.from(memory, CELL_BYTES, REPORTED_STDERR_BYTES);
    this.#commands = new Uint16Array(memory, CELL_BYTES + REPORTED_STDERR_BYTES);
  }

  /** It stands still for as long as the host is stuck. */
  get beats(): number {
    return this.#read(CELL.beats);
  }

  get phase(): Phase {
    return this.#read(CELL.phase) as Phase;
  }

  get turn(): number {
    return this.#read(CELL.turn);
  }

  /** The end of what the module has printed in this game. */
  get printed(): string {
    return this.#printed.toString("utf8", 0, this.#read(CELL.printedEnd));
  }

  enter(phase: Phase, turn = this.turn): void {
    this.#cells[CELL.beats] = this.beats + 1;
    this.#cells[CELL.phase] = phase;
    this.#cells[CELL.turn] = turn;
  }

  beginGame(): void {
    this.#cells.fill(0, CELL.turn);
    this.#isFull = false;
  }

  noteReport(): void {
    this.#cells[CELL.reports] = this.#read(CELL.reports) + 1;
  }

  noteCommand(command: string): void {
    let end = this.#read(CELL.commandsEnd);
    this.#isFull ||= end + command.length >= this.#commands.length;
    if (!this.#isFull) {
      this.#commands[end++] = command.length;
      for (let index = 0; index < command.length; index++) {
        this.#commands[end++] = command.charCodeAt(index);
      }
      this.#cells[CELL.commandsEnd] = end;
    }
  }

  notePrinted(text: string): void {
    const added = Buffer.from(text.slice(-REPORTED_STDERR_BYTES)).subarray(-REPORTED_STDERR_BYTES);
    const end = this.#read(CELL.printedEnd);
    const dropped = Math.max(0, end + added.length - REPORTED_STDERR_BYTES);
    this.#printed.copyWithin(0, dropped, end).set(added, end - dropped);
    this.#cells[CELL.printedEnd] = end - dropped + added.length;
  }

  /** `deed` is what the module did, as the end of a sentence. */
  fault(cause: Fault["cause"], deed: string, stack = ""): Fault {
    const when = this.phase === PHASE.import ? "While loading," : `On turn ${this.turn},`;
    const stderr = (this.printed + stack).slice(-REPORTED_STDERR_BYTES);
    return { cause, message: `${when} it ${deed}`, stderr, neverStarted: false };
  }

  sayLastWords(fault?: Fault): void {
    const commands: string[] = [];
    for (let from = 0; from < this.#read(CELL.commandsEnd); ) {
      const to = from + 1 + (this.#commands[from] ?? 0);
      commands.push(String.fromCharCode(...this.#commands.subarray(from + 1, to)));
      from = to;
    }
    const { turn, printed } = this;
    writeLine(LAST_WORDS_FD, { reports: this.#read(CELL.reports), turn, commands, printed, fault });
  }

  #read(cell: number): number {
    return this.#cells[cell] ?? 0;
  }
}
