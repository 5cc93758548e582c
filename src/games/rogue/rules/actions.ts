// The plan for each `move` and `invoke`, or the reason why there is none.
import type { Direction } from "../../../engine/grid.js";
import type { Refusal } from "../frame/events.js";
import { CHASM, GRID, isWalkable } from "../frame/terrain.js";
import { isFoe } from "./creatures/moods.js";
import { isInSight } from "./events.js";
import { isPlayerHeld, targetToward } from "./fight.js";
import { stepsToPlayer } from "./occupancy.js";
import { afterMove, attack, go } from "./plans/attacks.js";
import { type KnownRune, Plan } from "./plans/plan.js";
import type { Creature } from "./state.js";
import type { RogueWorld } from "./world.js";

/** Runes sleep while there is none. */
export function isFoeInSight(world: RogueWorld): boolean {
  return world.state.level.creatures.some((it) => isInSight(world, it) && isFoe(world, it));
}

/** How far off a creature may stand, and still be struck by a step or be beside its end. */
const CLOSE_STEPS = 2;

/** Whether a `move` may set off a rune. Passive ones need a creature close by, or an announced attack. */
export function isAtCloseQuarters(world: RogueWorld): boolean {
  const { creatures } = world.state.level;
  const isPressing = (it: Creature): boolean =>
    it.intent !== null || stepsToPlayer(world, it) <= CLOSE_STEPS;
  return creatures.some(isPressing) && isFoeInSight(world);
}

/** A plan with no acts is a struggle in a web. */
export function planMove(
  world: RogueWorld,
  runes: readonly KnownRune[],
  direction: Direction,
): Plan | Refusal {
  const { player, level } = world.state;
  const plan = new Plan(world, runes);
  const tile = GRID.neighbor(player.at, direction);
  const target = targetToward(world, tile);
  if (target) {
    attack(plan, target);
  } else if (level.tiles[tile] === CHASM) {
    return "chasm";
  } else if (!isWalkable(level.tiles, tile)) {
    for (const known of runes) {
      if (plan.acts.length === 0) {
        plan.by(known, () => known.power.atWall?.(plan, tile));
      }
    }
    return plan.acts.length > 0 ? plan : "wall";
  } else if (isPlayerHeld(world)) {
    return "held";
  } else if (!player.conditions.stuck) {
    go(plan, tile, true);
  }
  afterMove(plan, player.at);
  return plan;
}

export function planInvocation(
  world: RogueWorld,
  runes: readonly KnownRune[],
  known: KnownRune,
  direction: Direction | undefined,
): Plan | Refusal {
  const { aim, invoke } = known.power;
  if (!aim && !invoke) {
    return "passive-rune";
  }
  const plan = new Plan(world, runes);
  if (!plan.canPay(known)) {
    return "no-charge";
  }
  if (aim && !direction) {
    return "no-aim";
  }
  plan.by(known, () => (aim && direction ? aim(plan, direction) : invoke?.(plan)));
  afterMove(plan, world.state.player.at);
  return plan.acts.length > 0 ? plan : "no-target";
}
