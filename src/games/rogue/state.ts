import type { Progress } from "../../engine/game.js";
import type { Stream } from "../../engine/random.js";

/** Two items are identical, and stack, when type and bonus are the same. */
export interface Item {
  readonly type: string;
  /** What it owes to the depth where it was made. */
  readonly bonus: number;
}

export interface Stack extends Item {
  readonly slot: number;
  count: number;
  equipped: boolean;
}

export interface FloorItem extends Item {
  readonly at: number;
  seen: boolean;
}

export interface Creature {
  /** Given when first seen, and 0 until then, so that it tells nothing of unseen ones. */
  id: number;
  readonly type: string;
  at: number;
  hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  readonly xp: number;
  /** Turns of chase left in it. 0 while it wanders. */
  trail: number;
}

export interface Level {
  readonly depth: number;
  readonly tiles: Uint8Array;
  /** The tiles as the player remembers them. */
  readonly known: Uint8Array;
  readonly up: number;
  readonly down: number;
  creatures: Creature[];
  items: FloorItem[];
}

export interface Player {
  at: number;
  hp: number;
  maxHp: number;
  baseAttack: number;
  baseDefense: number;
  level: number;
  xp: number;
  /** In order of slot. */
  pack: Stack[];
}

export interface RogueState extends Progress {
  /** The stream of play. Each level is built from a stream of its own. */
  random: Stream;
  player: Player;
  level: Level;
  /** By depth. Frozen, so that clones share them. */
  levelsLeft: Readonly<Record<number, Level>>;
  deepest: number;
  creaturesSeen: number;
}
