// When a key that is held down must stop acting, and when it may go on.
import type { Frame } from "../../../engine/game.js";
import type { RogueView } from "../frame/view.js";
import type { Rogue } from "../types.js";
import type { Errand, Stop } from "./errands/errand.js";
import { isWound } from "./hero.js";
import { threatsIn } from "./sightings.js";

const HARMLESS_STOPS: readonly Stop["cause"][] = ["done", "blocked", "item", "upgrade"];

/** A new threat, a wound or an announced attack. */
export function bringsDanger(before: RogueView, { view, events }: Frame<Rogue>): boolean {
  const known = threatsIn(before).map(({ id }) => id);
  return (
    threatsIn(view).some(({ id }) => !known.includes(id)) ||
    (view.hunted && !before.hunted) ||
    events.some((event) => event.type === "announce" || isWound(event))
  );
}

/** A run's key would only walk on. */
export function maySetOutAgain(errand: Errand, stop: Stop, view: RogueView): boolean {
  const isSafe = HARMLESS_STOPS.includes(stop.cause) && threatsIn(view).length === 0;
  return isSafe && errand.type !== "run";
}
