import { DistanceMap } from "../../../engine/paths.js";
import type { RogueEvent } from "../frame/events.js";
import { GRID, isFlyable, isWalkable } from "../frame/terrain.js";
import type { FloorItemView, StackView } from "../frame/view.js";
import type { Effect, GearTrait } from "./items/powers.js";
import { Light } from "./light.js";
import type { FloorItem, Level, RogueState } from "./state.js";
import { WayOut } from "./way-out.js";

/** What is worked out from the level that the player is on. */
export interface Lookups {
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

/** A stack as frames show it, and the commands that name its slot. */
export interface Holding {
  readonly view: StackView;
  readonly bonus: number;
  readonly heals: boolean;
  readonly effect: Effect | undefined;
  readonly equip: string | undefined;
  readonly use: string | undefined;
  readonly drop: string;
}

/** What the pack comes to. */
export interface Outfit {
  readonly holdings: readonly Holding[];
  readonly inventory: readonly StackView[];
  /** What the equipped gear adds. */
  readonly attack: number;
  readonly defense: number;
  readonly traits: readonly GearTrait[];
}

export interface RogueCache {
  here: Lookups;
  outfit: Outfit | null;
  hasPackChanged: boolean;
  /** Of the command being played. Empty between commands. */
  events: RogueEvent[];
}

export function createCache({ level, player }: RogueState, original?: RogueCache): RogueCache {
  const here = survey(level, original?.here);
  here.light.shineFrom(player.at, player.lightRadius);
  return { here, outfit: original?.outfit ?? null, hasPackChanged: true, events: [] };
}

export function survey(level: Level, original?: Lookups): Lookups {
  const occupied = new Uint8Array(GRID.size);
  for (const creature of level.creatures) {
    occupied[creature.at] = 1;
  }
  const wayOut = new WayOut(level, original?.wayOut);
  return {
    light: new Light(level, (tile) => wayOut.learn(tile), original?.light),
    wayOut,
    occupied,
    walks: new DistanceMap(GRID, (tile) => isWalkable(level.tiles, tile)),
    flights: new DistanceMap(GRID, (tile) => isFlyable(level.tiles, tile)),
    items: original?.items ?? null,
    itemViews: new WeakMap(),
  };
}
