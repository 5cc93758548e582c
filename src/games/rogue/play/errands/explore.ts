import { describeOffset } from "../../../../engine/grid.js";
import { tileOf } from "../../frame/reading.js";
import { GRID } from "../../frame/terrain.js";
import { isBreathing } from "../sightings.js";
import { inPlace, type Stop, type Task } from "./errand.js";
import type { Surroundings } from "./surroundings.js";
import { describeBarrier, Walker } from "./walker.js";

/** Fetches what lies about, then goes where there is more to see. `dropped` are tiles to leave be. */
export function explore(dropped: ReadonlySet<number>): Task {
  const toItems = new Walker();
  const toUnknown = new Walker();
  // Items with no safe way to them are not searched for at every step, only when all else is done.
  let areItemsCutOff = false;

  return (here) => {
    const finds = tilesWorthFetching(here, dropped);
    if (finds.has(here.at)) {
      return inPlace(here, "pickup");
    }
    const fetch = (): string | Stop | undefined => {
      const step = finds.size > 0 ? toItems.stepToward(here, (tile) => finds.has(tile)) : undefined;
      areItemsCutOff = step === undefined;
      return step;
    };
    return (
      (areItemsCutOff ? undefined : fetch()) ??
      toUnknown.stepToward(here, (tile) => here.level.bordersUnknown(tile)) ??
      fetch() ??
      conclude(here)
    );
  };
}

function tilesWorthFetching({ view }: Surroundings, dropped: ReadonlySet<number>): Set<number> {
  const free = view.items.filter((item) => !item.price && !isBreathing(item));
  return new Set(free.map(tileOf).filter((tile) => !dropped.has(tile)));
}

function conclude(here: Surroundings): Stop {
  const barrier = describeBarrier(here, (tile) => here.level.bordersUnknown(tile));
  if (barrier) {
    return { cause: "blocked", line: `What is left to explore lies past ${barrier}.` };
  }
  const stairs = (["down", "up"] as const).flatMap((way) => {
    const tile = here.level[way];
    const offset = tile !== undefined && describeOffset(here.view.player, GRID.pointOf(tile));
    return offset ? [`Stairs ${way}: ${offset}.`] : [];
  });
  return { cause: "done", line: ["Nothing is left to explore.", ...stairs].join(" ") };
}
