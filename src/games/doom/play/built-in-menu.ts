// The built-in maps, as a menu shows them.
import { rowOf } from "../../../engine/game.js";
import { BUILT_IN_MAPS, MAP_NAMES, RANDOM_MAP } from "../content/built-in-maps.js";
import { requestFor } from "../content/generate/request.js";
import { type MapFacts, readMap } from "../content/map/read.js";
import type { HunterKind } from "../types.js";
import { RATED_GAMES, RATINGS } from "./ratings.js";

export interface BuiltInEntry {
  /** What `mapName` takes. */
  readonly mapName: string;
  readonly facts: MapFacts;
}

export function builtInEntries(): BuiltInEntry[] {
  return MAP_NAMES.map((mapName) => {
    const facts =
      mapName === RANDOM_MAP
        ? { name: "A new map each game", ...requestFor({}) }
        : readMap(rowOf(BUILT_IN_MAPS, mapName)).facts;
    return { mapName, facts };
  });
}

/** How often the explorer wins, in percent. It is 100 only if it won every game. */
export function explorerWins(mapName: string, hunter: HunterKind): number {
  const won = rowOf(RATINGS, mapName)[hunter];
  return Math.min(won < RATED_GAMES ? 99 : 100, Math.round((100 * won) / RATED_GAMES));
}
