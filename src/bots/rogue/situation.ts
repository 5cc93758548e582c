import type { Point } from "../../engine/grid.js";
import type { Stream } from "../../engine/random.js";
import type { CreatureView, RogueView } from "../../games/rogue/frame.js";
import type { KnownLevel } from "../../games/rogue/known-level.js";
import { GRID } from "../../games/rogue/terrain.js";
import type { Navigator } from "./navigator.js";
import type { Trip } from "./trip.js";

/** All that a tactic has to go on. */
export interface Situation {
  readonly view: RogueView;
  /** The player's tile. */
  readonly here: number;
  /** The creatures in sight that hunt the player. */
  readonly hunters: readonly CreatureView[];
  readonly level: KnownLevel;
  readonly navigator: Navigator;
  readonly trip: Trip;
  readonly notes: Notes;
  readonly random: Stream;
}

/** What tactics keep from turn to turn. It starts afresh on each level. */
export interface Notes {
  /** Turns spent waiting for hunters since the last blow. */
  turnsWaited: number;
  /** The tile where the creature being stalked was last seen. */
  quarry?: number | undefined;
  /** The tile that a patrol is heading for. */
  beat?: number | undefined;
}

/** Gives a command, or nothing to leave the turn to the next tactic. */
export type Tactic = (situation: Situation) => string | undefined;

export function tileOf({ x, y }: Point): number {
  return GRID.tileAt(x, y);
}
