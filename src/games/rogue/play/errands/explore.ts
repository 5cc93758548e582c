import type { Frame } from "../../../../engine/game.js";
import { describeOffset } from "../../../../engine/grid.js";
import { tileOf } from "../../frame/reading.js";
import { GRID } from "../../frame/terrain.js";
import type { Rogue } from "../../types.js";
import { isChoice, isWorthFetching } from "../sightings.js";
import { inPlace, type Stop, type Task } from "./errand.js";
import { describeLandmarksLeft } from "./landmarks.js";
import { describeBarrier, RouteFollower } from "./routes.js";
import type { Surroundings } from "./surroundings.js";

/** Fetches what lies about, then goes where there is more to see. `dropped` are tiles to leave be. */
export function explore(dropped: ReadonlySet<number>): Task {
  const toItems = new RouteFollower();
  const toUnknown = new RouteFollower();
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
  // A pickup takes all that lies on a tile.
  const barred = new Set([...dropped, ...view.items.filter(isChoice).map(tileOf)]);
  // It would also end the hunters' gloating.
  const wanted = view.gloating > 0 ? [] : view.items.filter((item) => isWorthFetching(view, item));
  return new Set(wanted.map(tileOf).filter((tile) => !barred.has(tile)));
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
  const left = describeLandmarksLeft(here.view);
  return {
    cause: "done",
    line: ["Nothing is left to explore.", ...stairs, left].join(" ").trimEnd(),
  };
}

/** The tiles where the player has left something, which exploring leaves alone. */
export class Drops {
  readonly #byDepth = new Map<number, Set<number>>();

  /** To be shown every frame of the game, those before a resume too. */
  note({ events, view }: Frame<Rogue>): void {
    if (events.some((event) => event.type === "drop")) {
      const tiles = this.#byDepth.get(view.depth) ?? new Set();
      this.#byDepth.set(view.depth, tiles.add(tileOf(view.player)));
    } else if (events.some((event) => event.type === "pickup")) {
      this.#byDepth.get(view.depth)?.delete(tileOf(view.player));
    }
  }

  at(depth: number): ReadonlySet<number> {
    return this.#byDepth.get(depth) ?? new Set();
  }
}
