// Kills that chain, and risks that pay.
import { shareOf } from "../../../../engine/math.js";
import { GRID, isSafe } from "../../frame/terrain.js";
import { attack, attackEach, go, isShielded, trick } from "../plans/attacks.js";
import { harm, isKing } from "../plans/fates.js";
import type { Plan, RunePower } from "../plans/plan.js";
import type { Creature } from "../state.js";
import { foesAround, foeToward, lineFrom } from "./aiming.js";

const PRICE_PERCENT = 8;
const WHIRL_BLOWS = 1;
const LANCE = { range: 4, blows: 1 };
const CLEAVE_BLOWS = 1;
const FEAST = { blows: 1, percent: 25 };
const FRAY_BLOWS = 1;
const RAMPAGE_BLOWS = 1;

/** The player pays in hp to attack them all, if there are any and the price can be met. */
function bleedFor(plan: Plan, foes: readonly Creature[], blows: number): void {
  const { hp, maxHp } = plan.world.state.player;
  if (foes.length > 0 && hp > shareOf(maxHp, PRICE_PERCENT)) {
    plan.acts.push({ type: "bleed", percent: PRICE_PERCENT });
    attackEach(plan, foes, blows);
  }
}

function unshielded(plan: Plan, foes: readonly Creature[]): Creature[] {
  return foes.filter((foe) => !isShielded(plan, foe));
}

export const BLOOD = {
  whirl: {
    rule: `Pay ${PRICE_PERCENT}% of your max hp to attack each foe on the 8 tiles around you, with ${WHIRL_BLOWS} blow more.`,
    invoke: (plan) => bleedFor(plan, foesAround(plan, plan.at), WHIRL_BLOWS),
  },
  lance: {
    rule: `Pay ${PRICE_PERCENT}% of your max hp to attack each foe in a line of ${LANCE.range} tiles, with ${LANCE.blows} blow more.`,
    aim(plan, direction) {
      const foes = lineFrom(plan, direction, LANCE.range)
        .map((at) => plan.foeAt(at))
        .filter((foe) => foe !== undefined);
      bleedFor(plan, foes, LANCE.blows);
    },
  },
  execute: {
    rule: "Slay a foe beside you that has half of its hp or less, unless it is a king.",
    aim(plan, direction) {
      const foe = foeToward(plan, direction);
      if (foe && foe.hp * 2 <= foe.maxHp && !isKing(foe)) {
        harm(plan, foe, foe.hp, "execution");
      }
    },
  },
  feast: {
    rule: `Attack a foe beside you with ${FEAST.blows} blow more. If that slays it, regain ${FEAST.percent}% of your max hp.`,
    aim(plan, direction) {
      const foe = foeToward(plan, direction);
      if (foe) {
        attack(plan, foe, FEAST.blows);
        if (plan.isSlain(foe)) {
          plan.acts.push({ type: "feed", percent: FEAST.percent });
        }
      }
    },
  },
  cleave: {
    rule: `An attack that slays goes on to the weakest foe on the 8 tiles around you, with ${CLEAVE_BLOWS} blow more.`,
    afterAttack(plan, creature) {
      const foes = plan.isSlain(creature) ? foesAround(plan, plan.at) : [];
      const [weakest] = unshielded(plan, foes).sort(
        (a, b) => plan.fateOf(a).hp - plan.fateOf(b).hp,
      );
      if (weakest) {
        attack(plan, weakest, CLEAVE_BLOWS);
      }
    },
  },
  rampage: {
    rule: `When you slay a foe beside you and others stand beside it, take its place and attack them with ${RAMPAGE_BLOWS} blow more.`,
    afterAttack(plan, creature) {
      const { at } = plan.fateOf(creature);
      const isOpen = plan.canLand(at) && isSafe(plan.world.state.level.tiles, at);
      const isNear = GRID.steps(plan.at, at) === 1;
      const foes =
        plan.isSlain(creature) && isOpen && isNear ? unshielded(plan, plan.foesBeside(at)) : [];
      if (foes.length > 0) {
        go(plan, at);
        attackEach(plan, foes, RAMPAGE_BLOWS);
      }
    },
  },
  fray: {
    rule: `A move that ends beside 2 or more foes attacks each with ${FRAY_BLOWS} blow more, but not again until it has struck.`,
    afterMove(plan) {
      const foes = plan.foesBeside(plan.at);
      trick(plan, foes.length > 1 ? foes : [], FRAY_BLOWS);
    },
  },
} satisfies Record<string, RunePower>;
