// The names of traits and effects are parameters, since the rules that define them import this file.

export type ItemKind = "weapon" | "armor" | "consumable" | "other";

/** Where a row of a table is found, and how often. */
export interface Rarity {
  minDepth: number;
  maxDepth?: number;
  /** How common it is, beside the others of its depth. */
  weight: number;
}

/** Figures are those of depth 1. `Growth` raises them from there. */
export interface CreatureType<TraitName extends string = string> extends Rarity {
  name: string;
  glyph: string;
  description: string;
  /** As in "The rat bites you." */
  verb: string;
  hostile: boolean;
  hp: number;
  attack: number;
  defense: number;
  xp: number;
  /** How far it sees, up to the player's own radius. */
  sight: number;
  /** How many turns it keeps up a chase after losing sight of the player. */
  persistence: number;
  dropChance: number;
  traits: TraitName[];
}

export interface ItemType<GearTrait extends string = string, Effect extends string = string>
  extends Rarity {
  name: string;
  glyph: string;
  description: string;
  kind: ItemKind;
  attack?: number;
  defense?: number;
  heals?: number;
  traits?: GearTrait[];
  effect?: Effect;
}

export type RoomShape = "chambers" | "cells" | "caves" | "halls";

/** A style of level. */
export interface Style extends Rarity {
  name: string;
  description: string;
  rooms: RoomShape;
  /** The chance of a door where a tunnel meets a room. */
  doors: number;
  /** How many patches of each. */
  grass: number;
  water: number;
  chasms: number;
  traps: number;
}

/** What each level below the first adds, in hundredths, so that the rules stay in whole numbers. */
export interface Growth {
  /** Hundredths of a point. */
  attack: number;
  defense: number;
  gear: number;
  /** Hundredths of the figure at depth 1. `might` is of attack, and keeps the strong ones strong. */
  might: number;
  hp: number;
  xp: number;
  healing: number;
}

/** Wrath is the deepest depth reached, and one more for every so many `turns`. */
export interface Waking {
  turns: number;
  /** What rises is as strong as at this percent of the wrath, taken as a depth. */
  strength: number;
  /** On the climb, what each point of wrath adds to the chance of repopulation, in hundredths. */
  chance: number;
}

/** From `minDepth` on, each level adds `chance` that a creature is an elite, up to `mostChance`. */
export interface Elites {
  minDepth: number;
  chance: number;
  mostChance: number;
  /** An elite has one trait more than its kind, and another for every so many levels. */
  traitEvery: number;
  /** In percent of its kind's. */
  hp: number;
  xp: number;
}

/** A chance is out of 100. */
export interface RogueContent<CreatureRow = CreatureType, ItemRow = ItemType> {
  /** Going from experience level L to the next takes `xpStep` × L × (L + 1) in all. */
  player: { hp: number; attack: number; defense: number; hpPerLevel: number; xpStep: number };
  /** What a new level holds. A pack counts as one creature; `shrine` and `vault` are chances. */
  level: { creatures: number; items: number; shrine: number; vault: number };
  /** Every so many turns the player regains `percent` of max hp: at least 1, unless that is 0. */
  regeneration: { every: number; percent: number };
  /**
   * Every so many turns a creature may appear, unless the level has `limit` already. Each is worth
   * `dwindle` percent less than the last on its level.
   */
  repopulation: { every: number; chance: number; limit: number; dwindle: number };
  waking: Waking;
  elites: Elites;
  growth: Growth;
  styles: Record<string, Style>;
  creatures: Record<string, CreatureRow>;
  items: Record<string, ItemRow>;
}
