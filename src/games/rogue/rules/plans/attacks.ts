// The player's attacks and moves, as parts of a plan. Gear and passive runes have their say in each.

import { DOOR, GRID } from "../../frame/terrain.js";
import { maneuverOf } from "../creatures/intents.js";
import { blowOnCreature, blowsInAttack } from "../fight.js";
import { gearOf } from "../player.js";
import type { Creature } from "../state.js";
import { brace, canBePut, daze, put, takeHp } from "./fates.js";
import type { Plan } from "./plan.js";

/** One attack of the player's weapon, from where the plan has them stand, with `more` blows for its target. */
export function attack(plan: Plan, target: Creature, more = 0): void {
  const stance = plan.at;
  const swept = gearOf(plan.world).hooks.sweeps ? plan.foesBeside(stance) : [];
  const struck = [target, ...swept.filter((other) => other !== target)].filter((creature) => {
    return assail(plan, creature, creature === target ? more : 0);
  });
  followUp(plan, struck);
}

/** One attack on each. It is a sweep already, so a weapon's own adds nothing. */
export function attackEach(plan: Plan, targets: readonly Creature[], more = 0): void {
  const struck = targets.filter((creature) => assail(plan, creature, more));
  followUp(plan, struck);
}

/** What the passive runes make of an attack, for as long as the player stands where it was made. */
function followUp(plan: Plan, struck: readonly Creature[]): void {
  const stance = plan.at;
  for (const creature of struck) {
    for (const known of plan.runes) {
      const { afterAttack } = known.power;
      if (afterAttack && plan.at === stance) {
        plan.by(known, () => afterAttack(plan, creature));
      }
    }
  }
}

/** An attack that a step gives for nothing. It works on each only once, until that one has struck. */
export function trick(plan: Plan, targets: readonly Creature[], more = 0): void {
  if (targets.length === 0) {
    return;
  }
  const open = targets.filter((creature) => !creature.isBraced && !isShielded(plan, creature));
  attackEach(plan, open, more);
  for (const creature of open) {
    brace(plan, creature);
  }
}

/** Whether it would parry. A passive rune leaves such a one alone, since the player did not ask for that. */
export function isShielded(plan: Plan, creature: Creature): boolean {
  const { at, dazed } = plan.fateOf(creature);
  const parry = creature.intent && maneuverOf(plan.world, creature)?.parry;
  return Boolean(parry) && dazed === 0 && at === creature.at;
}

/** Gives whether it landed. */
function assail(plan: Plan, creature: Creature, more: number): boolean {
  const { world } = plan;
  if (plan.isSlain(creature)) {
    return false;
  }
  const fate = plan.touch(creature);
  if (isShielded(plan, creature)) {
    plan.acts.push({ type: "parry", creature });
    return false;
  }
  const asItWillBe = plan.asItWillBe(creature);
  const blows = blowsInAttack(world, asItWillBe) + more + blowsOfRunes(plan, creature);
  const blow = blowOnCreature(world, asItWillBe);
  const wasUnhurt = fate.hp === creature.maxHp;
  const isAfar = GRID.steps(plan.at, fate.at) > 1;
  plan.acts.push({ type: "strike", creature, blow, blows });
  takeHp(plan, creature, blows * blow.damage);
  const { stunTurns, knocksBack } = gearOf(world).hooks;
  if (wasUnhurt && stunTurns > 0) {
    daze(plan, creature, stunTurns);
  }
  if (knocksBack && !fate.isBraced) {
    knockBack(plan, creature);
  }
  // Or it could be led through one door, or kept at a spear's length, for a free blow each time.
  if (isAfar || world.state.level.tiles[fate.at] === DOOR) {
    brace(plan, creature);
  }
  return true;
}

function blowsOfRunes(plan: Plan, creature: Creature): number {
  let blows = 0;
  for (const known of plan.runes) {
    const more = known.power.moreBlows?.(plan, creature) ?? 0;
    if (more > 0 && plan.canPay(known)) {
      plan.acts.push({ type: "rune", rune: known.rune });
      blows += more;
    }
  }
  return blows;
}

function knockBack(plan: Plan, creature: Creature): void {
  const { at } = plan.fateOf(creature);
  const to = GRID.beyond(plan.at, at);
  if (GRID.directionTo(plan.at, at) && canBePut(plan, creature, to)) {
    put(plan, creature, to, "knockedBack");
  }
}

/** The player walks to a tile, or a rune carries them there. */
export function go(plan: Plan, to: number, isStep = false): void {
  plan.acts.push({ type: "go", to, isStep });
  plan.at = to;
  plan.isStep = isStep;
}

/** What the passive runes make of the way from that tile. They keep still for a player who is unseen. */
export function afterMove(plan: Plan, from: number): void {
  const to = plan.at;
  if (to === from || plan.world.state.player.conditions.unseen) {
    return;
  }
  for (const known of plan.runes) {
    const { afterMove: hook } = known.power;
    if (hook && plan.at === to) {
      plan.by(known, () => hook(plan, from));
    }
  }
}
