// Hunters stop to gloat over a dropped treasure. It buys a way out, and never a blow: to hurt one of
// them, or to pick anything up, ends it for all.
import { tell } from "../events.js";
import type { Creature } from "../state.js";
import type { RogueWorld } from "../world.js";

export const GLOAT_TURNS = 6;

/** The player has dropped a treasure. */
export function holdUpPursuit(world: RogueWorld): void {
  const { level, pursuits } = world.state;
  const hunters = level.creatures.filter(({ trail }) => trail > 0);
  if (hunters.length === 0 && !pursuits.some(({ isOn }) => isOn)) {
    return;
  }
  for (const hunter of hunters) {
    // What it had announced counts as dodged.
    hunter.isBraced ||= hunter.intent !== null;
    hunter.intent = null;
  }
  // The turn of the drop is not one of those promised.
  level.gloating = GLOAT_TURNS + 1;
  tell(world, { type: "gloat", turns: GLOAT_TURNS });
}

export function isGloating({ state }: RogueWorld, creature: Creature): boolean {
  return state.level.gloating > 0 && creature.trail > 0;
}

export function stopGloating(world: RogueWorld): void {
  const { level } = world.state;
  if (level.gloating > 0) {
    level.gloating = 0;
    tell(world, { type: "gloat", turns: 0 });
  }
}

export function gloatOn(world: RogueWorld): void {
  const { level } = world.state;
  if (level.gloating > 1) {
    level.gloating--;
  } else {
    stopGloating(world);
  }
}
