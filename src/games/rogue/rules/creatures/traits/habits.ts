// How a creature moves, waits and keeps company.
import { chance } from "../../../../../engine/random.js";
import { tellDeed } from "../../events.js";
import { stepsToPlayer } from "../../occupancy.js";
import type { Trait } from "../../world.js";
import { seesPlayer, spend } from "../moods.js";
import { chase, STUMBLE_EVERY, wander } from "../moves.js";
import { createCreature, rollGuard } from "../spawn.js";

export const PACK_SIZE = 3;
export const ALOOF_STEPS = 3;

export const HABITS = {
  slow: {
    rule: "It acts only every other turn. Once hurt, it can step and strike in one act.",
    pace: 2,
    // Or a blow and a step back, over and over, would slay it for nothing.
    beforeAct(world, creature) {
      if (creature.hp < creature.maxHp && stepsToPlayer(world, creature) === 2) {
        chase(world, creature);
      }
    },
  },
  fast: {
    rule: "In a chase it takes an extra step before it acts.",
    epithet: "swift",
    stride: 2,
    beforeAct(world, creature) {
      if (stepsToPlayer(world, creature) > 1) {
        chase(world, creature);
      }
    },
  },
  erratic: {
    rule: "Half of its steps go any which way.",
    insteadOfStep(world, creature) {
      const strays = chance(world.state.random, 50);
      if (strays) {
        wander(world, creature);
      }
      return strays;
    },
  },
  flying: { rule: "It crosses chasms, and traps and water do not touch it.", isFlying: true },
  rooted: { rule: "It never takes a step.", isRooted: true, staysAway: true },
  timid: {
    rule: `It runs from you, but stumbles one turn in ${STUMBLE_EVERY}.`,
    isTimid: true,
    staysAway: true,
  },
  aloof: {
    rule: `While it sees you, it comes no nearer than ${ALOOF_STEPS} steps.`,
    cannotServe: true,
    hangsBack(world, creature) {
      return stepsToPlayer(world, creature) <= ALOOF_STEPS && seesPlayer(world, creature);
    },
  },
  dormant: {
    rule: "It sleeps until it is hurt.",
    isAsleep: true,
    staysAway: true,
    onHurt(world, creature) {
      spend(creature, "dormant");
      tellDeed(world, creature, "woke");
    },
  },
  disguised: {
    rule: "It lies disguised as an item, and strikes first when you come beside it.",
    isDisguised: true,
    staysAway: true,
  },
  pack: {
    rule: `It comes in a pack of ${PACK_SIZE}, and all hunt you when one does.`,
    companions: Array.from({ length: PACK_SIZE - 1 }, () => {
      return ({ content, depth }, leader, at) => createCreature(content, leader.type, depth, at);
    }),
  },
  escorted: {
    rule: "It comes with a guard, and both hunt you when one does.",
    companions: (source, _leader, at) => rollGuard(source, at),
  },
} satisfies Record<string, Trait>;
