import { DistanceMap } from "../../../engine/paths.js";
import { GRID, isFlyable, isUnbarred, RUNESTONE } from "../frame/terrain.js";
import { TRAIT_REGISTRY } from "./creatures/traits.js";
import { Light } from "./light.js";
import { POWER_REGISTRY } from "./player-hooks.js";
import type { Level, RogueState } from "./state.js";
import { WayOut } from "./way-out.js";
import type { LevelCache, RogueCache } from "./world.js";

export function createCache({ level, player }: RogueState, original?: RogueCache): RogueCache {
  const here = createLevelCache(level, original?.here);
  here.light.shineFrom(player.at, player.lightRadius);
  return {
    traits: TRAIT_REGISTRY,
    powers: POWER_REGISTRY,
    here,
    terms: original?.terms ?? null,
    gear: null,
    inventory: null,
    stacks: original?.stacks ?? [],
    packCommands: null,
    runes: null,
    moves: null,
    cycle: 1,
    events: [],
  };
}

export function createLevelCache(level: Level, original?: LevelCache): LevelCache {
  const occupied = new Uint8Array(GRID.size);
  for (const creature of level.creatures) {
    occupied[creature.at] = 1;
  }
  const wayOut = new WayOut(level, original?.wayOut);
  return {
    light: new Light(level, (tile) => wayOut.learn(tile), original?.light),
    wayOut,
    occupied,
    walks: new DistanceMap(GRID, (tile) => isUnbarred(level.tiles, tile)),
    flights: new DistanceMap(GRID, (tile) => isFlyable(level.tiles, tile)),
    items: original?.items ?? null,
    itemViews: new Map(),
    tombs: null,
    tombViews: new Map(),
    runestone: { at: level.tiles.indexOf(RUNESTONE), view: null },
    kingBelow: original?.kingBelow,
  };
}
