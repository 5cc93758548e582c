import type { Progress } from "../../../engine/game.js";
import type { Stream } from "../../../engine/random.js";
import type { Conditions } from "../frame/conditions.js";
import type { Gain, IntentType, Price } from "../frame/view.js";

/** Two items are identical, and stack, when type and bonus are the same. */
export interface Item {
  readonly type: string;
  /** What it owes to the depth where it was made, and to a whetstone or the like. In a treasure, worth. */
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
  /** If it is the prize of a vault or a tomb. */
  readonly price?: Price;
  /** If it is a treasure that the player has dropped. */
  readonly isDropped?: boolean;
  /** If it is no item at all. Until it springs, the creature is nowhere else. */
  readonly mimic?: Creature;
}

/** What a creature has announced for its next act. */
export interface Intent {
  readonly type: IntentType;
  readonly tiles: readonly number[];
}

export interface Creature {
  /** Given when first seen, and 0 until then, so that it tells nothing of unseen ones. */
  id: number;
  readonly type: string;
  /** An elite's own name. */
  readonly title: string | null;
  /** The same number in all of a pack or an escort. */
  band: number | null;
  /** Its kind's and an elite's own, less those that are spent. */
  traits: readonly string[];
  at: number;
  hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  xp: number;
  dropChance: number;
  /** Turns of chase left in it. 0 while it wanders. */
  trail: number;
  /** Turns left of each. `cooldown` holds back whatever it announces, and healing. */
  dazed: number;
  afraid: number;
  cooldown: number;
  /** Whether it was knocked back, hit in a door or from afar, or dodged. Until it has struck, none works again. */
  isBraced: boolean;
  intent: Intent | null;
  stolen: Item | null;
  /** Only a king has one. It counts from 1. */
  phase?: number;
}

/** A king's way across one level, from where he starts to the stairs that the player left by. */
export interface Leg {
  readonly depth: number;
  readonly way: readonly number[];
}

/** A raised king who is not on the player's level. He is in no level's list of creatures. */
export interface Pursuit {
  readonly king: Creature;
  /** Frozen. From the level that he is on to the one next to the player's. */
  legs: readonly Leg[];
  /** His steps along the first. Those past the end of its way are on the stairs. */
  walked: number;
  /** He stands still while the player does not carry his prize. */
  isOn: boolean;
}

/** Frozen, and replaced when it changes. Once robbed it is a room like any other, and is not kept. */
export interface Tomb {
  readonly type: string;
  readonly seal: number;
  /** All that its walls enclose. */
  readonly floor: readonly number[];
  /** Until a prize is taken they are nowhere else. */
  readonly guards: readonly Creature[];
  readonly isSeen: boolean;
}

export interface Level {
  readonly depth: number;
  readonly style: string;
  readonly tiles: Uint8Array;
  /** The tiles as the player remembers them. */
  readonly known: Uint8Array;
  readonly up: number;
  readonly down: number;
  creatures: readonly Creature[];
  items: FloorItem[];
  tombs: readonly Tomb[];
  /** How many creatures have repopulated it. */
  risen: number;
  /** Turns left in which its hunters stand over a dropped treasure. */
  gloating: number;
  /** From its stairs up to the exit, by the ways that the player knows, if they know one. */
  stepsAbove: number | null;
}

export interface Rune {
  readonly type: string;
  charges: number;
}

export interface Player {
  at: number;
  hp: number;
  maxHp: number;
  baseAttack: number;
  baseDefense: number;
  level: number;
  xp: number;
  /** The second of a shuffled pair, once the first is drawn. */
  nextGain: Gain | null;
  kills: number;
  lightRadius: number;
  conditions: Conditions;
  /** In order of slot. */
  pack: Stack[];
  /** In the order learned. The list is replaced and never changed. */
  runes: readonly Rune[];
}

export interface RogueState extends Progress {
  /** The stream of play. Each level is built from a stream of its own. */
  random: Stream;
  /** The ids of the hero in the content, and of the oaths that are sworn. Neither ever changes. */
  readonly hero: string;
  readonly oaths: readonly string[];
  player: Player;
  level: Level;
  /** By depth. Frozen, so that clones share them. */
  levelsLeft: Readonly<Record<number, Level>>;
  deepest: number;
  /** What deeds have added to the turns that wake the barrow, or taken from them. */
  stirred: number;
  /** Turns since the player was last on the deepest level. */
  climbTurns: number;
  creaturesSeen: number;
  pursuits: readonly Pursuit[];
  /** The last depth of whose king the stairs have told. */
  heralded: number;
}
