import type { Command } from "commander";

/** Only the Python package runs it, so its messages may change with that package. */
export function addGymCommand(program: Command): void {
  program
    .command("gym-server", { hidden: true })
    .description("play games for the Python package barrow-gym, which starts this by itself")
    .action(async () => (await import("./server.js")).serve());
}
