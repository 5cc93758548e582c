// What the powers of runes ask of the ground.
import type { Direction } from "../../../../engine/grid.js";
import { isAttack } from "../../frame/reading.js";
import { GRID, isFlyable } from "../../frame/terrain.js";
import type { Plan } from "../plans/plan.js";
import type { Creature, Intent } from "../state.js";

function isOpen(plan: Plan, tile: number): boolean {
  return plan.sees(tile) && isFlyable(plan.world.state.level.tiles, tile);
}

/** The open tiles in sight that way from the player, nearest first. It ends at a wall or a seal. */
export function lineFrom(plan: Plan, direction: Direction, range: number): number[] {
  const line: number[] = [];
  let at = GRID.neighbor(plan.at, direction);
  while (line.length < range && isOpen(plan, at)) {
    line.push(at);
    at = GRID.neighbor(at, direction);
  }
  return line;
}

/** The first creature that way, if it is a foe. */
export function foeToward(plan: Plan, direction: Direction, range = 1): Creature | undefined {
  let at = plan.at;
  for (let steps = 0; steps < range; steps++) {
    at = GRID.neighbor(at, direction);
    if (!isOpen(plan, at)) {
      break;
    }
    if (plan.creatureAt(at)) {
      return plan.foeAt(at);
    }
  }
  return undefined;
}

/** On the eight tiles around this one. */
export function foesAround(plan: Plan, center: number): Creature[] {
  return plan.foesWithin(2, center).filter((foe) => {
    const { at } = plan.fateOf(foe);
    return at !== center && GRID.distanceSquared(at, center) <= 2;
  });
}

/** Whether the way from one tile to another leaves the marks of an attack. */
export function dodges(intent: Intent | null, from: number, to: number): boolean {
  return !!intent && isAttack(intent) && intent.tiles.includes(from) && !intent.tiles.includes(to);
}
