import type { Frame } from "../../../kit/start.js";
import type { Draw, Terminal } from "../../../kit/terminal/screen/terminal.js";
import type { Errand, Stop } from "../play/errands/errand.js";
import { BROKEN_OFF } from "../play/errands/errand.js";
import type { Errands } from "../play/errands/errands.js";

/** Slow enough for the eye to follow a walk. A rest has nothing to follow. */
const PAUSE_MILLISECONDS = { walk: 8, rest: 1 };

/**
 * Shows an errand step by step, until it ends or a key breaks it off. That key does nothing else.
 * Gives why it stopped.
 */
export async function showErrand(
  terminal: Terminal,
  draw: Draw,
  errands: Errands,
  errand: Errand,
  onFrame: (frame: Frame<"rogue">) => void,
): Promise<Stop> {
  const pause = PAUSE_MILLISECONDS[errand.type === "rest" ? "rest" : "walk"];
  const steps = errands.carryOut(errand, onFrame);
  let step = steps.next();
  while (!step.done) {
    if ((await terminal.askWithin(draw, pause)) !== undefined) {
      return BROKEN_OFF;
    }
    step = steps.next();
  }
  return step.value;
}
