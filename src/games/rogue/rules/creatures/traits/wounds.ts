// What follows when a creature is hurt or slain.

import { leastBy, shareOf } from "../../../../../engine/math.js";
import { GRID } from "../../../frame/terrain.js";
import { copyCreature } from "../../copies.js";
import { tellDeed } from "../../events.js";
import { addCreature, isFree } from "../../occupancy.js";
import { heal, healShare } from "../../player.js";
import { revealLevel } from "../../sightings.js";
import type { Trait } from "../../world.js";
import { daze, spend } from "../moods.js";

export const DAZZLE = { steps: 3, turns: 4 };
export const NOURISHING_PERCENT = 20;

export function regenerationOf({ maxHp }: { maxHp: number }): number {
  return Math.max(1, Math.floor(maxHp / 20));
}

export function revivalOf({ maxHp }: { maxHp: number }): number {
  return shareOf(maxHp, 50);
}

export const WOUNDS = {
  regenerating: {
    rule: "It regains a twentieth of its hp each turn.",
    epithet: "ever-mending",
    onTurn: (_world, creature) => heal(creature, regenerationOf(creature)),
  },
  splitting: {
    rule: "An attack that it survives splits it in two, if there is room beside it.",
    // The halves share its hp and its worth. The new one takes the free tile nearest the player.
    afterAttacked(world, creature) {
      const free = GRID.beside(creature.at).filter((tile) => isFree(world, tile));
      const at = leastBy(free, (tile) => GRID.distanceSquared(tile, world.state.player.at));
      if (at === undefined || creature.hp < 2) {
        return;
      }
      const hp = Math.floor(creature.hp / 2);
      const xp = Math.floor(creature.xp / 2);
      creature.hp -= hp;
      creature.xp -= xp;
      const half = { id: 0, at, hp, xp, dazed: 1, intent: null, dropChance: 0, stolen: null };
      addCreature(world, Object.assign(copyCreature(creature), half));
      tellDeed(world, creature, "split");
    },
  },
  undying: {
    rule: "Slain once, it gets up again with half of its hp.",
    epithet: "deathless",
    insteadOfDeath(world, creature) {
      spend(creature, "undying");
      creature.hp = revivalOf(creature);
      creature.intent = null;
      tellDeed(world, creature, "revived");
      return true;
    },
  },
  dazzling: {
    rule: `When slain, it dazes creatures within ${DAZZLE.steps} steps for ${DAZZLE.turns} turns.`,
    onSlain(world, { at }) {
      for (const other of world.state.level.creatures) {
        if (GRID.steps(at, other.at) <= DAZZLE.steps) {
          daze(world, other, DAZZLE.turns);
        }
      }
    },
  },
  nourishing: {
    rule: `Slaying it heals ${NOURISHING_PERCENT}% of your max hp.`,
    runsLast: true,
    onSlain: (world) => healShare(world, NOURISHING_PERCENT, "heal"),
  },
  revealing: { rule: "Slaying it shows you the map of the whole level.", onSlain: revealLevel },
} satisfies Record<string, Trait>;
