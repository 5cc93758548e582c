// Moving foes, and holding ground.
import { DIRECTIONS } from "../../../../engine/grid.js";
import { GRID, WALL } from "../../frame/terrain.js";
import { attack } from "../plans/attacks.js";
import { brace, canBePut, crash, daze, drive, put } from "../plans/fates.js";
import type { RunePower } from "../plans/plan.js";
import { foeToward } from "./aiming.js";

const SHOVE_TILES = 4;
const CRASH = "All in a crash take a blow's harm and lose a turn.";
const HURL_TURNS = 3;
const HOOK = { range: 5, turns: 3 };
const QUAKE = { steps: 2, turns: 2 };
const PIN_BLOWS = 1;
const MILL_TURNS = 2;

export const STONE = {
  shove: {
    rule: `Attack a foe and drive it ${SHOVE_TILES} tiles. ${CRASH}`,
    aim(plan, direction) {
      const foe = foeToward(plan, direction);
      if (foe) {
        attack(plan, foe);
        drive(plan, foe, direction, SHOVE_TILES);
      }
    },
  },
  hurl: {
    rule: `Throw a foe beside you to the tile behind you, attack it there, and daze it for ${HURL_TURNS} turns.`,
    aim(plan, direction) {
      const foe = foeToward(plan, direction);
      const behind = GRID.beyond(GRID.neighbor(plan.at, direction), plan.at);
      if (foe && canBePut(plan, foe, behind)) {
        put(plan, foe, behind, "hurled");
        attack(plan, foe);
        daze(plan, foe, HURL_TURNS);
      }
    },
  },
  hook: {
    rule: `Drag a foe to you from 2 to ${HOOK.range} tiles away in a line, attack it, and daze it for ${HOOK.turns} turns.`,
    aim(plan, direction) {
      const foe = foeToward(plan, direction, HOOK.range);
      const tile = GRID.neighbor(plan.at, direction);
      if (foe && canBePut(plan, foe, tile)) {
        put(plan, foe, tile, "dragged");
        attack(plan, foe);
        daze(plan, foe, HOOK.turns);
      }
    },
  },
  quake: {
    rule: `Each foe within ${QUAKE.steps} steps takes a blow's harm, and is dazed for ${QUAKE.turns} turns.`,
    invoke(plan) {
      crash(plan, plan.foesWithin(QUAKE.steps), QUAKE.turns);
    },
  },
  pin: {
    rule: `Any attack on a foe beside you with a wall or another foe at its back is ${PIN_BLOWS} blow more.`,
    moreBlows(plan, creature) {
      const { at } = plan.fateOf(creature);
      if (GRID.steps(plan.at, at) > 1 || !plan.foeAt(at)) {
        return 0;
      }
      const back = GRID.beyond(plan.at, at);
      return plan.terrainAt(back) === WALL || plan.foeAt(back) ? PIN_BLOWS : 0;
    },
  },
  millstone: {
    rule: `Attack from between two foes, and both take a blow's harm and lose ${MILL_TURNS} turns. Not again until both have struck.`,
    afterAttack(plan, creature) {
      const { at } = plan.fateOf(creature);
      const other = GRID.steps(plan.at, at) === 1 && plan.foeAt(GRID.beyond(at, plan.at));
      const pair = other && plan.foeAt(at) ? [creature, other] : [];
      if (pair.every((foe) => !plan.fateOf(foe).isBraced)) {
        crash(plan, pair, MILL_TURNS);
        for (const foe of pair) {
          brace(plan, foe);
        }
      }
    },
  },
  bulwark: {
    rule: `Drive each foe beside you ${SHOVE_TILES} tiles. ${CRASH}`,
    invoke(plan) {
      for (const direction of DIRECTIONS) {
        const foe = foeToward(plan, direction);
        if (foe) {
          drive(plan, foe, direction, SHOVE_TILES);
        }
      }
    },
  },
} satisfies Record<string, RunePower>;
