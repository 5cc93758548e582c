// The powers of gear, which content and frames call its traits.

import { shareOf } from "../../../../engine/math.js";
import { GRID, LIGHT_RADIUS } from "../../frame/terrain.js";
import { isFoe, moodOf } from "../creatures/moods.js";
import { isInSight } from "../events.js";
import { harmCreature } from "../harm.js";
import { creatureAt } from "../occupancy.js";
import { healShare } from "../player.js";
import type { Power } from "../world.js";

export const AMBUSH_BLOWS = 3;
export const REAPING_PERCENT = 8;
export const SPIKES_PERCENT = 20;

export const WEAPON_TRAITS = {
  reach: {
    rule: "A step toward a foe 2 tiles away strikes it instead, but not again until that foe has struck.",
    farTarget(world, tile) {
      const farther = creatureAt(world, GRID.beyond(world.state.player.at, tile));
      const isOpen = farther && !farther.isBraced && isInSight(world, farther);
      return isOpen && isFoe(world, farther) ? farther : undefined;
    },
  },
  sweep: {
    rule: "Each attack also hits every other foe beside you.",
    sweeps: true,
  },
  knockback: {
    rule: "It knocks a foe back a tile, even into a chasm, but not again until that foe has struck.",
    knocksBack: true,
  },
  ambush: {
    rule: `It strikes ${AMBUSH_BLOWS} times at a creature that is dazed, or is not hunting you.`,
    blows: (blows, world, foe) => (moodOf(world, foe) === "hunting" ? blows : blows * AMBUSH_BLOWS),
  },
  pierce: {
    rule: "It ignores a quarter of a creature's defense.",
    creatureDefense: (defense) => defense - Math.floor(defense / 4),
  },
  reap: {
    rule: `Each kill that gives experience heals ${REAPING_PERCENT}% of your max hp.`,
    onKill(world, { xp }) {
      if (xp > 0 && !world.state.player.conditions.withered) {
        healShare(world, REAPING_PERCENT, "heal");
      }
    },
  },
  stun: {
    rule: "Its blow costs an unhurt creature its next turn.",
    stunTurns: 1,
  },
  desperate: {
    rule: "At half of your hp or less, each attack is one blow more.",
    blows: (blows, { state: { player } }) => (player.hp * 2 <= player.maxHp ? blows + 1 : blows),
  },
} satisfies Record<string, Power>;

export const ARMOR_TRAITS = {
  stealth: {
    rule: "Creatures notice you from only half as far.",
    runsLast: true,
    noticeRange: (range) => Math.ceil(range / 2),
  },
  noisy: {
    rule: "Creatures notice you from as far as your light reaches.",
    noticeRange: () => LIGHT_RADIUS,
  },
  spiked: {
    rule: `A creature beside you takes back ${SPIKES_PERCENT}% of the damage that it deals.`,
    onStruck(world, creature, { isBeside, damage }) {
      if (isBeside) {
        harmCreature(world, creature, shareOf(damage, SPIKES_PERCENT), "spikes");
      }
    },
  },
  deflect: { rule: "Arrows and webs glance off you.", immunities: "missiles" },
  slippery: {
    rule: "No creature can hold you, shove you or steal from you. Webs still stick.",
    immunities: "grasp",
  },
  antivenom: { rule: "You cannot be poisoned or withered.", immunities: "taint" },
  featherlight: { rule: "Traps and water do not touch you.", immunities: "ground" },
  bright: { rule: "Nothing can dim your light.", immunities: "darkness" },
} satisfies Record<string, Power>;

export const GEAR_TRAITS = { ...WEAPON_TRAITS, ...ARMOR_TRAITS };

export type GearTrait = keyof typeof GEAR_TRAITS;
