// When a key that is held down stops playing, until it is pressed afresh.
import type { Frame } from "../../../engine/game.js";
import type { RogueEvent } from "../frame/events.js";
import type { RogueView } from "../frame/view.js";
import type { Rogue } from "../types.js";
import type { Errand, Stop } from "./errands/errand.js";
import { threatsIn } from "./sightings.js";

const HARMLESS_STOPS: readonly Stop["cause"][] = ["done", "blocked", "item", "upgrade"];

/** Whether the step from `before` to `frame` brought a new threat, a wound or an announced attack. */
export function stopsHeldKey(before: RogueView, { view, events }: Frame<Rogue>): boolean {
  const known = threatsIn(before).map(({ id }) => id);
  return (
    threatsIn(view).some(({ id }) => !known.includes(id)) ||
    (view.hunted && !before.hunted) ||
    events.some((event) => event.type === "announce" || isWound(event))
  );
}

/** Whether an errand's key, if it is still held, may set out again. That of a run would only walk on. */
export function mayRepeatErrand(
  { type }: Errand,
  { cause }: Stop,
  { view }: Frame<Rogue>,
): boolean {
  return type !== "run" && HARMLESS_STOPS.includes(cause) && threatsIn(view).length === 0;
}

export function isWound(event: RogueEvent): boolean {
  return "target" in event && event.target === "player";
}
