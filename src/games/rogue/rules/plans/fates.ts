// What a plan can do to a creature, besides striking it.

import type { Direction } from "../../../../engine/grid.js";
import type { Cause, Deed } from "../../frame/events.js";
import {
  CHASM,
  GRID,
  isFlyable,
  isSafe,
  SNARE,
  SNARE_PERCENT,
  SNARE_TURNS,
  TRAP,
  TRAP_PERCENT,
} from "../../frame/terrain.js";
import { willHunt } from "../creatures/moods.js";
import { blowOnCreature } from "../fight.js";
import { bearableHarm, woundOf } from "../harm.js";
import type { Creature } from "../state.js";
import { hooksOf } from "../world.js";
import type { Plan } from "./plan.js";

export function isKing({ traits }: Creature): boolean {
  return traits.includes("kingly");
}

export function takeHp(plan: Plan, creature: Creature, damage: number): void {
  const fate = plan.touch(creature);
  fate.hp = Math.max(0, fate.hp - damage);
  // A wound ends a king's daze.
  fate.dazed = isKing(creature) ? 0 : fate.dazed;
}

export function harm(plan: Plan, creature: Creature, damage: number, cause: Cause): void {
  if (!plan.isSlain(creature)) {
    plan.acts.push({ type: "harm", creature, damage, cause });
    takeHp(plan, creature, damage);
  }
}

export function daze(plan: Plan, creature: Creature, turns: number): void {
  if (!plan.isSlain(creature)) {
    const fate = plan.touch(creature);
    plan.acts.push({ type: "daze", creature, turns });
    fate.dazed = Math.max(fate.dazed, turns);
  }
}

/** No trick that asks for an unbraced creature works on it again until it has struck. */
export function brace(plan: Plan, creature: Creature): void {
  plan.acts.push({ type: "brace", creature });
  plan.touch(creature).isBraced = true;
}

export function isMovable(plan: Plan, creature: Creature): boolean {
  const { isRooted, isUnmovable } = hooksOf(plan.world, creature);
  return !plan.isSlain(creature) && !isRooted && !isUnmovable;
}

export function canBePut(plan: Plan, creature: Creature, tile: number): boolean {
  const { tiles } = plan.world.state.level;
  const isOpen = isFlyable(tiles, tile) && tile !== plan.at && !plan.creatureAt(tile);
  return isOpen && isMovable(plan, creature);
}

export function put(plan: Plan, creature: Creature, to: number, deed: Deed): void {
  plan.acts.push({ type: "put", creature, to, deed });
  // A weapon may knock it through a door, and what lies there is not for a preview to tell.
  if (plan.sees(to)) {
    land(plan, creature, to);
  }
}

/** The player and the creature change places. */
export function swap(plan: Plan, creature: Creature): void {
  const from = plan.at;
  plan.at = plan.fateOf(creature).at;
  plan.acts.push({ type: "swap", creature, to: plan.at });
  land(plan, creature, from);
}

function land(plan: Plan, creature: Creature, at: number): void {
  const fate = Object.assign(plan.touch(creature), { at, isBraced: true });
  const terrain = hooksOf(plan.world, creature).isFlying ? undefined : plan.terrainAt(at);
  const wound = (percent: number): void => {
    const damage = woundOf(plan.asItWillBe(creature), percent);
    takeHp(plan, creature, bearableHarm(plan.world, creature, damage));
  };
  if (terrain === CHASM) {
    fate.hp = 0;
  } else if (terrain === TRAP && fate.hp > 0) {
    wound(TRAP_PERCENT);
  } else if (terrain === SNARE && fate.hp > 0 && willHunt(plan.world, creature)) {
    wound(SNARE_PERCENT);
    fate.dazed = Math.max(fate.dazed, SNARE_TURNS);
  }
}

/** It slides until a trap, a snare or a chasm takes it, or it crashes into a wall or a creature. */
export function drive(plan: Plan, creature: Creature, direction: Direction, tiles: number): void {
  if (!isMovable(plan, creature)) {
    return;
  }
  const { level } = plan.world.state;
  const { isFlying } = hooksOf(plan.world, creature);
  const from = plan.fateOf(creature).at;
  const isSmooth = (at: number): boolean => isSafe(level.tiles, at) && level.tiles[at] !== SNARE;
  let to = from;
  let obstacle: number | undefined;
  for (let slid = 0; slid < tiles && (to === from || isFlying || isSmooth(to)); slid++) {
    const next = GRID.neighbor(to, direction);
    if (!plan.sees(next) || !canBePut(plan, creature, next)) {
      obstacle = next;
      break;
    }
    to = next;
  }
  if (to !== from) {
    put(plan, creature, to, "knockedBack");
  }
  if (obstacle !== undefined && plan.sees(obstacle)) {
    const other = plan.creatureAt(obstacle);
    if (other || !isFlyable(level.tiles, obstacle)) {
      crash(plan, other ? [creature, other] : [creature]);
    }
  }
}

/** Each loses as much as to one of the player's blows, and is dazed. */
export function crash(plan: Plan, creatures: readonly Creature[], turns = 1): void {
  for (const creature of creatures) {
    const { damage } = blowOnCreature(plan.world, plan.asItWillBe(creature));
    harm(plan, creature, damage, "crash");
    daze(plan, creature, turns);
  }
}
