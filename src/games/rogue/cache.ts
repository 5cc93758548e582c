import { DistanceMap } from "../../engine/paths.js";
import type { RogueEvent } from "./events.js";
import type { FloorItemView } from "./frame.js";
import type { Outfit } from "./items/outfit.js";
import { Light } from "./light.js";
import type { FloorItem, Level, RogueState } from "./state.js";
import { GRID, isFlyable, isWalkable } from "./terrain.js";
import { WayOut } from "./way-out.js";

/** What is worked out from the level that the player is on. */
export interface Surroundings {
  readonly light: Light;
  readonly wayOut: WayOut;
  /** 1 where a creature stands. Only `occupancy.ts` changes it. */
  readonly occupied: Uint8Array;
  readonly walks: DistanceMap;
  readonly flights: DistanceMap;
  /** As the last frame had them; null once they have changed. */
  items: readonly FloorItemView[] | null;
  readonly itemViews: WeakMap<FloorItem, FloorItemView>;
}

export interface RogueCache {
  here: Surroundings;
  outfit: Outfit | null;
  hasPackChanged: boolean;
  /** Of the command being played. Empty between commands. */
  events: RogueEvent[];
}

export function createCache({ level, player }: RogueState): RogueCache {
  const here = survey(level);
  here.light.shineFrom(player.at, player.lightRadius);
  return { here, outfit: null, hasPackChanged: false, events: [] };
}

export function survey(level: Level): Surroundings {
  const occupied = new Uint8Array(GRID.size);
  for (const creature of level.creatures) {
    occupied[creature.at] = 1;
  }
  const wayOut = new WayOut(level);
  return {
    light: new Light(level, (tile) => wayOut.learn(tile)),
    wayOut,
    occupied,
    walks: new DistanceMap(GRID, (tile) => isWalkable(level.tiles, tile)),
    flights: new DistanceMap(GRID, (tile) => isFlyable(level.tiles, tile)),
    items: null,
    itemViews: new WeakMap(),
  };
}
