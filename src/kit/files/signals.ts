// The signals that end a process. They are apart from `terminal/exit.ts`, which the library cannot import.
export const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export type FatalSignal = (typeof FATAL_SIGNALS)[number];
