// Trickery.
import { leastBy } from "../../../../engine/math.js";
import { GRID, isSafe, isUnbarred } from "../../frame/terrain.js";
import { damageOf } from "../fight.js";
import { attack, go, trick } from "../plans/attacks.js";
import { brace, daze, harm, isMovable, swap } from "../plans/fates.js";
import type { Plan, RunePower } from "../plans/plan.js";
import type { Creature } from "../state.js";
import { dodges, foesAround, foeToward } from "./aiming.js";

const SWAP = { range: 5, turns: 3 };
const STALK = { steps: 7, blows: 2 };
const RIPOSTE_BLOWS = 2;
const DISCORD = { range: 5, turns: 2 };
const SMOKE = { steps: 3, turns: 3 };
const CUTTHROAT_BLOWS = 1;

function betray(plan: Plan, traitor: Creature, victim: Creature): void {
  harm(plan, victim, damageOf(traitor.attack, victim.defense), "betrayal");
}

export const SHADE = {
  swap: {
    rule: `Change places with a foe up to ${SWAP.range} tiles away in a line, and daze it for ${SWAP.turns} turns.`,
    aim(plan, direction) {
      const { player, level } = plan.world.state;
      const foe = player.conditions.stuck ? undefined : foeToward(plan, direction, SWAP.range);
      if (foe && isMovable(plan, foe) && isUnbarred(level.tiles, foe.at)) {
        swap(plan, foe);
        daze(plan, foe, SWAP.turns);
      }
    },
  },
  stalk: {
    rule: `Appear behind the farthest foe within ${STALK.steps} steps, and attack it with ${STALK.blows} blows more.`,
    invoke(plan) {
      const { tiles } = plan.world.state.level;
      const foe = plan.foesWithin(STALK.steps).at(-1);
      const open = foe ? GRID.beside(foe.at).filter((at) => plan.canLand(at)) : [];
      const safe = open.filter((at) => isSafe(tiles, at));
      const tile = leastBy(safe, (at) => -GRID.distanceSquared(at, plan.at));
      if (foe && tile !== undefined) {
        go(plan, tile);
        attack(plan, foe, STALK.blows);
      }
    },
  },
  discord: {
    rule: `A foe up to ${DISCORD.range} tiles away in a line hits each foe around it, and is dazed for ${DISCORD.turns} turns.`,
    aim(plan, direction) {
      const traitor = foeToward(plan, direction, DISCORD.range);
      if (traitor) {
        for (const victim of foesAround(plan, traitor.at)) {
          betray(plan, traitor, victim);
        }
        daze(plan, traitor, DISCORD.turns);
      }
    },
  },
  smoke: {
    rule: `Each foe within ${SMOKE.steps} steps is dazed for ${SMOKE.turns} turns.`,
    invoke(plan) {
      for (const foe of plan.foesWithin(SMOKE.steps)) {
        daze(plan, foe, SMOKE.turns);
      }
    },
  },
  riposte: {
    rule: `Dodge an announced attack to attack its maker with ${RIPOSTE_BLOWS} blows more, but not again until it has struck.`,
    afterMove(plan, from) {
      const { creatures } = plan.world.state.level;
      if (creatures.some(({ intent }) => intent)) {
        const foes = plan.foesWithin(Number.POSITIVE_INFINITY);
        trick(
          plan,
          foes.filter(({ intent }) => dodges(intent, from, plan.at)),
          RIPOSTE_BLOWS,
        );
      }
    },
  },
  decoy: {
    rule: "Move away from 2 or more foes beside you, and each hits the next. Not again until they have struck.",
    afterMove(plan, from) {
      const fooled = plan.foesBeside(from).filter(({ isBraced }) => !isBraced);
      for (const [index, foe] of fooled.length > 1 ? fooled.entries() : []) {
        betray(plan, fooled.at(index - 1) ?? foe, foe);
        brace(plan, foe);
      }
    },
  },
  cutthroat: {
    rule: `Any attack on a dazed foe is ${CUTTHROAT_BLOWS} blow more.`,
    moreBlows(plan, creature) {
      const { at, dazed } = plan.fateOf(creature);
      return dazed > 0 && plan.foeAt(at) ? CUTTHROAT_BLOWS : 0;
    },
  },
} satisfies Record<string, RunePower>;
