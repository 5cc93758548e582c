import { chance } from "../../engine/random.js";
import type { TraitName } from "./content/types.js";
import type { Creature, RogueState } from "./state.js";

/** A behavior that a row of the creature table can name. */
export interface Trait {
  /** What the player is told. */
  readonly rule: string;
  /** Runs at the start of each of the creature's turns. */
  upkeep?(creature: Creature): void;
  /** Whether it neither moves nor strikes this turn. */
  rests?(state: RogueState): boolean;
  /** Whether this step of a chase goes any which way. */
  strays?(state: RogueState): boolean;
}

/** What a regenerating creature regains each turn. */
export function regenerationOf({ maxHp }: { maxHp: number }): number {
  return Math.max(1, Math.floor(maxHp / 20));
}

export const TRAITS: Readonly<Record<TraitName, Trait>> = {
  slow: {
    rule: "It acts only every other turn.",
    rests: (state) => state.turn % 2 === 1,
  },
  erratic: {
    rule: "Half of its steps go any which way.",
    strays: (state) => chance(state.random, 50),
  },
  regenerating: {
    rule: "It regains a twentieth of its hp each turn.",
    upkeep(creature) {
      creature.hp = Math.min(creature.maxHp, creature.hp + regenerationOf(creature));
    },
  },
};
