import type { Progress } from "../../../engine/game.js";
import type { Stream } from "../../../engine/random.js";
import type { ClassicHero, ClassicRoomKind } from "../frame/classic/view.js";
import type { FloorPlan, Hero, LivingFoe, RoomKind, Side } from "../frame/extended/view.js";

export interface LivingEnemy {
  type: string;
  hp: number;
}

export interface ClassicState extends Progress {
  random: Stream;
  rooms: readonly ClassicRoomKind[];
  /** -1 at the door. */
  room: number;
  hero: ClassicHero;
  enemy: LivingEnemy | null;
}

export interface ExtendedState extends Progress {
  random: Stream;
  /** From 1. */
  floor: number;
  plan: FloorPlan;
  /** For each pair of doors that has been passed: the one taken, or null after a shortcut. */
  path: readonly (Side | null)[];
  /** The kind of room that the hero is in. Null on the stairs. */
  here: RoomKind | null;
  /** The commands of the room's own that are still to be had. */
  offers: readonly string[];
  hero: Hero;
  enemy: LivingFoe | null;
}
