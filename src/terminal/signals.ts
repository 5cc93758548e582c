import os from "node:os";

export const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export type FatalSignal = (typeof FATAL_SIGNALS)[number];

/** As shells report a process that the signal killed. */
export function exitStatusAfter(signal: FatalSignal): number {
  return 128 + os.constants.signals[signal];
}
