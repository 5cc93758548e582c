export type TraitName = "slow" | "erratic" | "regenerating";

export type ItemKind = "weapon" | "armor" | "consumable" | "other";

/** Figures are those of depth 1. `Growth` raises them from there. */
export interface CreatureType {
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
  minDepth: number;
  /** How common it is, beside the others of its depth. */
  weight: number;
}

export interface ItemType {
  name: string;
  glyph: string;
  description: string;
  kind: ItemKind;
  attack?: number;
  defense?: number;
  heals?: number;
  minDepth: number;
  weight: number;
}

/** What each level below the first adds, in hundredths, so that the rules stay in whole numbers. */
export interface Growth {
  /** Hundredths of a point. */
  attack: number;
  defense: number;
  gear: number;
  /** Hundredths of the figure at depth 1. */
  hp: number;
  xp: number;
  healing: number;
}

/** A chance is out of 100. */
export interface RogueContent {
  /** Going from experience level L to the next takes `xpStep` × L × (L + 1) in all. */
  player: { hp: number; attack: number; defense: number; hpPerLevel: number; xpStep: number };
  /** What a new level holds. */
  level: { creatures: number; items: number };
  /** Every so many turns the player regains `percent` of max hp: at least 1, unless that is 0. */
  regeneration: { every: number; percent: number };
  /** Every so many turns a creature may appear, unless the level has `limit` already. */
  repopulation: { every: number; chance: number; limit: number };
  growth: Growth;
  creatures: Record<string, CreatureType>;
  items: Record<string, ItemType>;
}
