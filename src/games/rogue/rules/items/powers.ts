// What gear's traits and consumables' effects promise, and the figures that they quote.
import { CONDITIONS, type Condition } from "../../frame/conditions.js";

export const AMBUSH_BLOWS = 3;
export const REAPING_PERCENT = 8;
export const STUN_TURNS = 1;
export const SPIKES_PERCENT = 20;
export const FIRE = { steps: 4, percent: 50 };
export const FEAR_TURNS = 15;
export const THUNDER_TURNS = 5;
export const IMPROVEMENT = 2;
export const CALM_WRATH = 2;

export const WEAPON_TRAITS = {
  reach: "A step toward a foe 2 tiles away strikes it instead.",
  sweep: "Each attack also hits every other foe beside you.",
  knockback:
    "It knocks a foe back a tile, even into a chasm, but not again until that foe has struck.",
  ambush: `It strikes ${AMBUSH_BLOWS} times at a creature that is dazed, or is not hunting you.`,
  pierce: "It ignores a quarter of a creature's defense.",
  reap: `Each kill that gives experience heals ${REAPING_PERCENT}% of your max hp.`,
  stun: "Its blow costs an unhurt creature its next turn.",
  desperate: "At half of your hp or less, each attack is one blow more.",
} as const;

export const ARMOR_TRAITS = {
  stealth: "Creatures notice you from only half as far.",
  noisy: "Creatures notice you from as far as your light reaches.",
  spiked: `A creature beside you takes back ${SPIKES_PERCENT}% of the damage that it deals.`,
  deflect: "Arrows and webs glance off you.",
  slippery: "No creature can hold you, shove you or steal from you. Webs still stick.",
  antivenom: "You cannot be poisoned or withered.",
  featherlight: "Traps and water do not touch you.",
  bright: "Nothing can dim your light.",
} as const;

export const GEAR_TRAITS = { ...WEAPON_TRAITS, ...ARMOR_TRAITS };

export type GearTrait = keyof typeof GEAR_TRAITS;

function lasting(condition: Condition): string {
  const { turns, rule } = CONDITIONS[condition];
  return `For ${turns} turns ${rule}.`;
}

export const EFFECTS = {
  mend: lasting("mending"),
  ward: lasting("warded"),
  fury: lasting("furious"),
  haste: lasting("hasted"),
  vanish: `Every hunter loses your trail. ${lasting("unseen")}`,
  teleport: "It takes you to a far part of this level, and every hunter loses your trail.",
  recall: "It takes you to this level's stairs up.",
  fear: `Every foe in sight runs from you for ${FEAR_TURNS} turns.`,
  thunder: `Every creature in sight is dazed for ${THUNDER_TURNS} turns.`,
  fire: `Every creature in sight within ${FIRE.steps} steps loses ${FIRE.percent}% of its max hp.`,
  map: "It shows you the map of the whole level.",
  calm: `The barrow's wrath falls by ${CALM_WRATH}.`,
  hone: `Your equipped weapon gains ${IMPROVEMENT} attack for good.`,
  reinforce: `Your equipped armor gains ${IMPROVEMENT} defense for good.`,
} as const;

export type Effect = keyof typeof EFFECTS;
