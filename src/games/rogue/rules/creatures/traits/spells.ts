// What a hunter works from afar, with no warning and no blow.
import { shareOf } from "../../../../../engine/math.js";
import { GRID } from "../../../frame/terrain.js";
import { tellDeed } from "../../events.js";
import { heal, isImmune } from "../../player.js";
import type { Trait } from "../../world.js";
import { stir } from "../../wrath.js";
import { isFoe, seesPlayer } from "../moods.js";

export const HEALING = { steps: 6, percent: 25, cooldown: 2 };
export const DIM_RADIUS = 2;
export const TOLL_TURNS = 30;

export const SPELLS = {
  healing: {
    rule: `Every other turn of a chase, it heals another within ${HEALING.steps} steps by ${HEALING.percent}%.`,
    // The worst hurt comes first.
    insteadOfAct(world, healer) {
      const [patient] = world.state.level.creatures
        .filter((other) => other !== healer && other.hp < other.maxHp && isFoe(world, other))
        .filter((other) => GRID.steps(healer.at, other.at) <= HEALING.steps)
        .sort((a, b) => b.maxHp - b.hp - (a.maxHp - a.hp));
      if (!patient || healer.cooldown > 0) {
        return false;
      }
      heal(patient, shareOf(patient.maxHp, HEALING.percent));
      healer.cooldown = HEALING.cooldown;
      tellDeed(world, patient, "healed");
      return true;
    },
  },
  snuffing: {
    rule: `While it hunts you, your light reaches only ${DIM_RADIUS} tiles.`,
    epithet: "lightless",
    lightRadius: (radius, world) => (isImmune(world, "darkness") ? radius : DIM_RADIUS),
  },
  tolling: {
    rule: `Each turn that it sees you from afar adds ${TOLL_TURNS} turns to the barrow's wrath.`,
    insteadOfChase(world, creature) {
      const sees = seesPlayer(world, creature);
      if (sees) {
        tellDeed(world, creature, "tolled");
        stir(world, TOLL_TURNS);
      }
      return sees;
    },
  },
} satisfies Record<string, Trait>;
