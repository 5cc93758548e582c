// Movement as a weapon.
import { CHASM, GRID } from "../../frame/terrain.js";
import { attack, attackEach, go, isShielded, trick } from "../plans/attacks.js";
import { daze, drive } from "../plans/fates.js";
import type { RunePower } from "../plans/plan.js";
import type { Creature } from "../state.js";
import { foeToward, lineFrom } from "./aiming.js";

const LUNGE = { range: 4, blows: 2 };
const VAULT_TURNS = 2;
const DASH = { range: 5, blows: 1 };
const KICK_BLOWS = 1;
const PARTING_BLOWS = 1;

export const WIND = {
  lunge: {
    rule: `Leap at a foe 2 to ${LUNGE.range} tiles away in a line, and attack with ${LUNGE.blows} blows more.`,
    aim(plan, direction) {
      const foe = foeToward(plan, direction, LUNGE.range);
      const tile = foe && GRID.beyond(GRID.neighbor(foe.at, direction), foe.at);
      if (foe && tile !== undefined && tile !== plan.at && plan.canLand(tile)) {
        go(plan, tile);
        attack(plan, foe, LUNGE.blows);
      }
    },
  },
  vault: {
    rule: `Leap over a chasm or a foe beside you. The foe is attacked, and dazed for ${VAULT_TURNS} turns.`,
    aim(plan, direction) {
      const [over, tile] = lineFrom(plan, direction, 2);
      if (over === undefined || tile === undefined || !plan.canLand(tile)) {
        return;
      }
      const foe = plan.foeAt(over);
      if (foe || plan.terrainAt(over) === CHASM) {
        go(plan, tile);
      }
      if (foe) {
        attack(plan, foe);
        daze(plan, foe, VAULT_TURNS);
      }
    },
  },
  dash: {
    rule: `Run up to ${DASH.range} tiles, and attack each foe that you pass through or by with ${DASH.blows} blow more.`,
    aim(plan, direction) {
      const line = lineFrom(plan, direction, DASH.range);
      const path = line.slice(0, line.findLastIndex((tile) => plan.canLand(tile)) + 1);
      const end = path.at(-1);
      if (end === undefined) {
        return;
      }
      const ahead = plan.foeAt(GRID.neighbor(end, direction));
      const passed = new Set<Creature>();
      for (const at of path) {
        for (const foe of [plan.foeAt(at), ...plan.foesBeside(at)]) {
          if (foe && foe !== ahead) {
            passed.add(foe);
          }
        }
      }
      go(plan, end);
      attackEach(plan, [...passed], DASH.blows);
    },
  },
  passing: {
    rule: "A sidestep past a foe beside you attacks it, but not again until it has struck.",
    afterMove(plan, from) {
      const isAslant = (foe: Creature): boolean => GRID.distanceSquared(foe.at, plan.at) === 2;
      trick(plan, plan.isStep ? plan.foesBeside(from).filter(isAslant) : []);
    },
  },
  parting: {
    rule: `A step straight back from a foe beside you attacks it, with ${PARTING_BLOWS} blow more.`,
    afterMove(plan, from) {
      const foe = plan.isStep && plan.foeAt(GRID.beyond(plan.at, from));
      if (foe && !isShielded(plan, foe)) {
        attackEach(plan, [foe], PARTING_BLOWS);
      }
    },
  },
  kick: {
    rule: `Step into a wall to attack the foe opposite with ${KICK_BLOWS} blow more, and drive it back a tile.`,
    atWall(plan, wall) {
      const direction = GRID.directionTo(wall, plan.at);
      const foe = direction && foeToward(plan, direction);
      if (direction && foe) {
        attack(plan, foe, KICK_BLOWS);
        drive(plan, foe, direction, 1);
      }
    },
  },
} satisfies Record<string, RunePower>;
