// All line output passes through here, so that no control character of a user's reaches the terminal.
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { jsonLine, printable } from "../../../engine/text.js";
import { loadWidthsIfWanted, wrap } from "../screen/text.js";

const YIELD_MILLISECONDS = 50;

let lastYield = 0;

function format(lines: readonly string[], stream: NodeJS.WriteStream): string {
  const safe = lines.map(printable);
  const fitted = stream.isTTY && stream.columns > 20;
  const shown = fitted ? safe.flatMap((line) => wrap(line, stream.columns)) : safe;
  return shown.map((line) => `${line}\n`).join("");
}

/** For our own text only. It waits for a slow reader, so that output never piles up in memory. */
export async function write(text: string): Promise<void> {
  if (text !== "" && !process.stdout.write(text)) {
    await once(process.stdout, "drain");
  }
  // A bot's game may never wait for anything, and timers and signals are heard only between waits.
  if (performance.now() - lastYield > YIELD_MILLISECONDS) {
    await setImmediate();
    lastYield = performance.now();
  }
}

export function print(lines: readonly string[]): Promise<void> {
  return write(format(lines, process.stdout));
}

/** For tables, which have to be laid out again if they turn out to hold wide characters. */
export async function printLaidOut(layOut: (width: number) => readonly string[]): Promise<void> {
  const width = process.stdout.isTTY ? Math.max(40, process.stdout.columns || 80) : 100;
  const lines = layOut(width);
  await print((await loadWidthsIfWanted()) ? layOut(width) : lines);
}

export function printJson(value: unknown): Promise<void> {
  return write(jsonLine(value));
}

/** To standard error: whatever is not the game's own output. */
export function printStderr(lines: readonly string[]): void {
  process.stderr.write(format(lines, process.stderr));
}
