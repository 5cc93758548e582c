// The shape of the content. A weight is a share of the sum of its neighbors; a chance is out of 100.

/** Both ends are included. */
export interface Range {
  min: number;
  max: number;
}

export type SpecialId =
  "smash" | "blast" | "venom" | "steal" | "gulp" | "drain" | "parry" | "rage" | "mend";

/** Each list of text holds wordings to choose among. In them, {hero} and {enemy} are their names. */
export interface Enemy {
  name: string;
  hp: number;
  /** At least 1. */
  damage: number;
  /** What it drops, under the extended rules. */
  gold: number;
  /** Likewise only under those. */
  specials: SpecialId[];
  looks: string[];
  /** Its blows, which the damage follows: no full stop. */
  blows: string[];
  /** Its death. */
  falls: string[];
}

export interface CommonEnemy extends Enemy {
  weight: number;
  /** Under the extended rules, the first floor that has it. */
  fromFloor: number;
}

/** The hero's figures that an offer can change. */
export const STATS = ["gold", "maxHp", "hp", "attack", "armor", "focus", "potions"] as const;

export type Stat = (typeof STATS)[number];

export type Changes = { [Each in Stat]?: number | undefined };

export type Danger = "enemy" | "lair" | "trap";

export type Respite = "chest" | "merchant" | "shrine" | "fountain" | "camp" | "fork";

/** A chest holds one of its offers at random. `boss` is what a boss leaves behind. */
export type OfferRoom = Exclude<Respite, "fork"> | "trap" | "boss";

export interface Offer extends Changes {
  room: OfferRoom;
  price?: number | undefined;
  risk?: { chance: number; damage: number } | undefined;
  /** Wordings for taking it. */
  told: string[];
}

/** Percentages of an enemy's figures. */
export interface Scale {
  hp: number;
  damage: number;
  gold: number;
}

export interface ExtendedContent {
  /** On each floor, before the boss's. Dangers and respites take turns. */
  rooms: number;
  dangers: Record<Danger, number>;
  respites: Record<Respite, number>;
  hero: { gold: number; potions: number; armor: number; focus: number; attackPerKill: number };
  potionHp: number;
  /** The percentage of a blow that a guard lets through. */
  guard: number;
  /** The percentage of a blow that the hero's special deals. */
  special: number;
  enemySpread: number;
  specialChance: number;
  mimicChance: number;
  /** What each floor after the first adds. */
  growth: Scale;
  lair: Scale;
  /** By their commands. */
  offers: Record<string, Offer>;
  enemies: Record<string, CommonEnemy>;
  mimic: Enemy;
  /** For all floors but the last. */
  bosses: Record<string, Enemy>;
}

export interface SmallContent {
  dungeon: { rooms: Range; weights: { item: number; merchant: number; enemy: number } };
  /** A blow deals `attack`, plus or minus up to `spread`. */
  hero: { names: string[]; hp: number; attack: number; spread: number };
  itemRoom: { weights: { potion: number; sword: number } };
  merchant: { weights: { potion: number; sword: number }; buyChance: number };
  potion: Range;
  sword: Range;
  enemies: Record<string, CommonEnemy>;
  boss: Enemy;
  extended: ExtendedContent;
}
