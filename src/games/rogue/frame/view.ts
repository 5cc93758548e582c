// What the view of the roguelike's frames holds. These names are public.
import type { Point } from "../../../engine/grid.js";
import type { ItemKind } from "../content/schema.js";
import type { Conditions } from "./conditions.js";

export interface PlayerView extends Point {
  readonly hp: number;
  readonly maxHp: number;
  /** Base plus gear. A creature's `damageToYou` and `damageFromYou` allow for all else. */
  readonly attack: number;
  readonly defense: number;
  readonly baseAttack: number;
  readonly baseDefense: number;
  readonly level: number;
  readonly xp: number;
  readonly nextLevelXp: number;
  readonly kills: number;
  readonly conditions: Readonly<Conditions>;
}

export type Mood = "asleep" | "dazed" | "fleeing" | "hunting" | "wandering";

export type IntentType =
  "shoot" | "web" | "charge" | "smash" | "burst" | "guard" | "summon" | "shriek" | "blink";

export interface IntentView {
  readonly type: IntentType;
  /** Where it will land. */
  readonly tiles: readonly Point[];
  /** The hp that it will take from a player who is then on one of them. */
  readonly damage: number;
}

export interface CreatureView extends Point {
  readonly id: number;
  readonly type: string;
  readonly name: string;
  readonly glyph: string;
  readonly description: string;
  readonly elite: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  /** What one blow would do, as things stand. */
  readonly damageToYou: number;
  readonly damageFromYou: number;
  /** How many blows the player's next attack on it would be. */
  readonly blowsFromYou: number;
  readonly xp: number;
  readonly hostile: boolean;
  readonly hunting: boolean;
  readonly mood: Mood;
  readonly traits: readonly string[];
  readonly intent?: IntentView;
}

export interface ItemFacts {
  readonly type: string;
  readonly name: string;
  readonly glyph: string;
  readonly description: string;
  /** Exactly what it does. */
  readonly rule: string;
  readonly kind: ItemKind;
  readonly attack?: number;
  readonly defense?: number;
  readonly heals?: number;
  readonly traits?: readonly string[];
  readonly effect?: string;
}

/** What stands between the player and a vault's prize. */
export type Price = "guard" | "traps" | "seal";

export interface FloorItemView extends ItemFacts, Point {
  readonly price?: Price;
}

export interface StackView extends ItemFacts {
  readonly slot: number;
  readonly count: number;
  readonly equipped: boolean;
}

/** Only what the player knows. */
export interface RogueView {
  readonly depth: number;
  readonly deepest: number;
  /** The id of the level's style. */
  readonly style: string;
  readonly wrath: number;
  /** Until the wrath next grows by itself. */
  readonly turnsToWrath: number;
  /** Turns since the player was last on the deepest level. */
  readonly climbTurns: number;
  /** By the ways that the player knows, over all levels. Null if they know none. */
  readonly stepsToExit: number | null;
  /** Whether a creature gives chase, seen or not, which stops regeneration. */
  readonly hunted: boolean;
  readonly lightRadius: number;
  readonly player: PlayerView;
  readonly map: readonly string[];
  /** In ascending order, each as y * 79 + x. */
  readonly visible: readonly number[];
  readonly creatures: readonly CreatureView[];
  readonly items: readonly FloorItemView[];
  readonly inventory: readonly StackView[];
}

/** As much of a frame as a forecast needs. The turn tells whether a slow creature is due to act. */
export interface Moment {
  readonly view: RogueView;
  readonly turn: number;
}
