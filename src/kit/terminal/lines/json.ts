import { isTooLong } from "../../../engine/command-line.js";
import type { Run } from "../../../engine/run.js";
import type { AskBot } from "../front-end.js";
import type { Lines } from "./input.js";
import { printJson } from "./output.js";

/** One frame at the start, then one for each line. With `reset`, the process outlives each game. */
export async function playJson(
  first: Run,
  lines: Lines,
  reset?: (seed: string | undefined) => Run,
): Promise<void> {
  let run = first;
  await printJson(run.frame);
  // A save may hold a game that has ended, and was still to be scored.
  if (!reset && run.frame.status !== "playing") {
    return;
  }
  for await (const line of lines) {
    const request = reset && !isTooLong(line) && /^reset(?:\s+(.+))?$/is.exec(line.trim());
    if (request) {
      run = reset(request[1]);
    } else {
      run.send(line);
    }
    await printJson(run.frame);
    if (!reset && run.frame.status !== "playing") {
      return;
    }
  }
}

/** The frames of a game that a bot plays. */
export async function watchJson(run: Run, ask: AskBot): Promise<void> {
  await printJson(run.frame);
  while (run.frame.status === "playing") {
    await printJson(run.send(await ask()));
  }
}
