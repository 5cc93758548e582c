// Every trait of a creature. Elites draw from this table and hooks run in its order, so to reorder it
// changes games.

import { rowOf } from "../../../../engine/game.js";
import { CreatureHooks, createRegistry } from "../hooks.js";
import type { RogueWorld, Trait } from "../world.js";
import { ANNOUNCED } from "./traits/announced.js";
import { BLOWS } from "./traits/blows.js";
import { HABITS } from "./traits/habits.js";
import { ONSLAUGHTS } from "./traits/onslaughts.js";
import { ROYAL } from "./traits/royal.js";
import { SPELLS } from "./traits/spells.js";
import { WOUNDS } from "./traits/wounds.js";

export { regenerationOf, revivalOf } from "./traits/wounds.js";

export const TRAITS = {
  ...HABITS,
  ...BLOWS,
  ...WOUNDS,
  ...ANNOUNCED,
  ...SPELLS,
  ...ONSLAUGHTS,
  ...ROYAL,
};

export type TraitName = keyof typeof TRAITS;

export const TRAIT_REGISTRY = createRegistry<Trait, CreatureHooks<RogueWorld>>(
  TRAITS,
  CreatureHooks,
);

/** For a trait's name as a frame gives it. */
export function ruleOf(name: string): string {
  return rowOf<Trait>(TRAITS, name).rule;
}

/** For those who read frames. The rules ask the hooks. */
export function has(creature: { readonly traits: readonly string[] }, trait: TraitName): boolean {
  return creature.traits.includes(trait);
}
