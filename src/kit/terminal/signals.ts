import os from "node:os";

export const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export type FatalSignal = (typeof FATAL_SIGNALS)[number];

/** As shells report a process that the signal killed. */
export function exitStatusAfter(signal: FatalSignal): number {
  return 128 + os.constants.signals[signal];
}

export function exitBy(signal: FatalSignal): void {
  process.exit(exitStatusAfter(signal));
}

/** Left alone, a signal would skip the listeners for "exit", which save the game and restore the terminal. */
export function exitOnFatalSignals(exit = exitBy): void {
  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => exit(signal));
  }
}
