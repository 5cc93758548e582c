// What each trait promises, and the figures that it quotes. The rest of this folder keeps the promises.
import { rowOf } from "../../../../engine/game.js";
import { CONDITIONS } from "../../frame/conditions.js";

interface Trait {
  /** What the player is told. */
  readonly rule: string;
  /** An elite may gain a trait that has one, and is then called so. */
  readonly epithet?: string;
}

export const PACK_SIZE = 3;
export const ALOOF_STEPS = 3;
export const DIM_RADIUS = 2;
export const DAZZLE = { steps: 3, turns: 4 };
export const HEALING = { steps: 6, percent: 25 };
export const NOURISHING_PERCENT = 20;
export const BURST_PERCENT = 30;
export const TOLL_TURNS = 30;
export const STUMBLE_EVERY = 3;

/** How far each announced attack goes. */
export const RANGES = { shoot: 7, web: 5, charge: 6 };

export const TRAITS = {
  slow: { rule: "It acts only every other turn." },
  fast: { rule: "In a chase it takes an extra step before it acts.", epithet: "swift" },
  erratic: { rule: "Half of its steps go any which way." },
  flying: { rule: "It crosses chasms, and traps and water do not touch it." },
  rooted: { rule: "It never takes a step." },
  timid: { rule: `It runs from you, but stumbles one turn in ${STUMBLE_EVERY}.` },
  aloof: { rule: `While it sees you, it comes no nearer than ${ALOOF_STEPS} steps.` },
  dormant: { rule: "It sleeps until it is hurt." },
  disguised: { rule: "It lies disguised as an item, and strikes first when you come beside it." },
  pack: { rule: `It comes in a pack of ${PACK_SIZE}, and all hunt you when one does.` },
  escorted: { rule: "It comes with a guard, and both hunt you when one does." },

  reaching: { rule: "It also strikes from 2 tiles away, in a line.", epithet: "long-armed" },
  piercing: { rule: "Its blows ignore half of your armor.", epithet: "keen" },
  holding: { rule: "While it is beside you, you cannot walk away.", epithet: "grasping" },
  raging: { rule: "At half of its hp or less, it strikes twice a turn.", epithet: "raging" },
  thieving: {
    rule: "Beside you, its blow steals a consumable. It then runs, and drops it when slain.",
  },
  venomous: {
    rule: `Its blow poisons you for ${CONDITIONS.poisoned.turns} turns.`,
    epithet: "venomous",
  },
  withering: {
    rule: `After its blow, no item can heal you for ${CONDITIONS.withered.turns} turns.`,
    epithet: "withering",
  },
  shoving: {
    rule: "Beside you, its blow drives you back a tile, or hurts twice if there is no room.",
    epithet: "crushing",
  },

  regenerating: { rule: "It regains a twentieth of its hp each turn.", epithet: "ever-mending" },
  splitting: { rule: "An attack that it survives splits it in two, if there is room beside it." },
  undying: { rule: "Slain once, it gets up again with half of its hp.", epithet: "deathless" },
  dazzling: {
    rule: `When slain, it dazes creatures within ${DAZZLE.steps} steps for ${DAZZLE.turns} turns.`,
  },
  nourishing: { rule: `Slaying it heals ${NOURISHING_PERCENT}% of your max hp.` },
  revealing: { rule: "Slaying it shows you the map of the whole level." },

  shooting: {
    rule: `It aims along a row or column, up to ${RANGES.shoot} tiles, and next turn shoots twice.`,
    epithet: "far-shooting",
  },
  webbing: {
    rule: `It aims along a row or column, up to ${RANGES.web} tiles, and next turn leaves you stuck.`,
  },
  charging: {
    rule: "It lines up, and next turn charges and strikes twice. A miss leaves it dazed.",
    epithet: "headlong",
  },
  smashing: { rule: "It winds up, and its next act strikes thrice on a row of 3 tiles." },
  bursting: {
    rule: `Beside you it swells. Next turn it bursts: all around lose ${BURST_PERCENT}% of max hp.`,
  },
  guarding: { rule: "Between blows it raises its shield. Strike it then, and it strikes back." },
  summoning: { rule: "It marks a tile, and next turn raises a creature that is worth nothing." },
  shrieking: { rule: "If it sees you for two turns, every creature on the level hunts you." },
  blinking: {
    rule: "It marks a tile beside you, and next turn strikes from it. Stand on the mark to daze it.",
    epithet: "flitting",
  },

  healing: {
    rule: `Every other turn of a chase, it heals another within ${HEALING.steps} steps by ${HEALING.percent}%.`,
  },
  snuffing: {
    rule: `While it hunts you, your light reaches only ${DIM_RADIUS} tiles.`,
    epithet: "lightless",
  },
  tolling: {
    rule: `Each turn that it sees you from afar adds ${TOLL_TURNS} turns to the barrow's wrath.`,
  },
} as const satisfies Record<string, Trait>;

export type TraitName = keyof typeof TRAITS;

/** For a trait's name as a frame gives it. */
export function ruleOf(name: string): string {
  return rowOf<Trait>(TRAITS, name).rule;
}

export function epithetOf(name: TraitName): string | undefined {
  const trait: Trait = TRAITS[name];
  return trait.epithet;
}

export function has(creature: { readonly traits: readonly string[] }, trait: TraitName): boolean {
  return creature.traits.includes(trait);
}

export function isRaging(creature: {
  traits: readonly string[];
  hp: number;
  maxHp: number;
}): boolean {
  return has(creature, "raging") && creature.hp * 2 <= creature.maxHp;
}

/** What a regenerating creature regains each turn. */
export function regenerationOf({ maxHp }: { maxHp: number }): number {
  return Math.max(1, Math.floor(maxHp / 20));
}
