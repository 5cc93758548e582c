import type { Frame, GameId, Run } from "../../index.js";
import type { PlainFront } from "../front.js";
import { ask, type Lines } from "./input.js";
import { print, remark } from "./output.js";

export async function playPlain<Id extends GameId>(
  front: PlainFront<Id>,
  run: Run<Id>,
  lines: Lines,
): Promise<void> {
  const hinted = new Set<string>();
  remark(front.greeting(run));
  await print(front.show(run.frame as Frame<Id>));
  while (run.frame.status === "playing") {
    const command = front.automatic ?? (await ask(lines, "> "));
    if (command === undefined) {
      return;
    }
    const frame = run.send(command) as Frame<Id>;
    await print(front.show(frame));
    const hint = front.hint?.(frame);
    // A program may never read its standard error, and would stall us by letting it fill up.
    if (hint && (process.stdin.isTTY || !hinted.has(hint))) {
      hinted.add(hint);
      remark([hint]);
    }
  }
}
