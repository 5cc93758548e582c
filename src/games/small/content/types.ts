// What the content and the frames both speak of.

/** Both ends are included. */
export interface Range {
  min: number;
  max: number;
}

export type SpecialId =
  "smash" | "blast" | "venom" | "steal" | "gulp" | "drain" | "parry" | "rage" | "mend";

/** The hero's figures that an offer can change. */
export const STATS = ["gold", "maxHp", "hp", "attack", "armor", "focus", "potions"] as const;

export type Stat = (typeof STATS)[number];

export type Changes = { [Each in Stat]?: number | undefined };

export type Danger = "enemy" | "lair" | "trap";

export type Respite = "chest" | "merchant" | "shrine" | "fountain" | "camp" | "fork";

/** A chest holds one of its offers at random. `boss` is what a boss leaves behind. */
export const OFFER_ROOMS = [
  "merchant",
  "shrine",
  "fountain",
  "camp",
  "trap",
  "chest",
  "boss",
] as const;
