import { DistanceMap } from "../../engine/paths.js";
import type { FloorItemView, StackView } from "./frame.js";
import { Light } from "./light.js";
import type { Level, RogueState } from "./state.js";
import { GRID, isWalkable } from "./terrain.js";

/** What is worked out from the level that the player is on. */
export interface Surroundings {
  readonly light: Light;
  /** 1 where a creature stands. Only `occupancy.ts` changes it. */
  readonly occupied: Uint8Array;
  readonly distances: DistanceMap;
  /** As the last frame had them; null once they have changed. */
  items: readonly FloorItemView[] | null;
}

export interface RogueCache {
  here: Surroundings;
  inventory: readonly StackView[] | null;
}

export function createCache(state: RogueState): RogueCache {
  const here = survey(state.level);
  here.light.shineFrom(state.player.at);
  return { here, inventory: null };
}

export function survey(level: Level): Surroundings {
  const occupied = new Uint8Array(GRID.size);
  for (const creature of level.creatures) {
    occupied[creature.at] = 1;
  }
  return {
    light: new Light(level),
    occupied,
    distances: new DistanceMap(GRID, (tile) => isWalkable(level.tiles, tile)),
    items: null,
  };
}
