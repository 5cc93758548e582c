// What a creature does with its turn.

import { strikePlayer } from "../fight.js";
import { askHooks, modify, runHooks } from "../hooks.js";
import { isBesidePlayer } from "../occupancy.js";
import { gearOf } from "../player.js";
import type { Creature } from "../state.js";
import { hooksOf, type RogueWorld } from "../world.js";
import { announce, carryOut } from "./intents.js";
import { isItsTurn, notice, seesPlayer } from "./moods.js";
import { chase, flee, wander } from "./moves.js";

export function takeTurn(world: RogueWorld, creature: Creature): void {
  const { isAsleep, onTurn, pace } = hooksOf(world, creature);
  if (isAsleep) {
    return;
  }
  creature.afraid = Math.max(0, creature.afraid - 1);
  creature.cooldown = Math.max(0, creature.cooldown - 1);
  runHooks(onTurn, world, creature);
  if (!watch(world, creature) && creature.trail > 0) {
    creature.trail--;
  }
  if (creature.dazed > 0) {
    creature.dazed--;
  } else if (isItsTurn(world, pace)) {
    act(world, creature);
    // It may have stepped into sight.
    if (creature.hp > 0 && world.state.status === "playing") {
      watch(world, creature);
    }
  }
}

/** Gives whether it sees the player. */
function watch(world: RogueWorld, creature: Creature): boolean {
  const sees = seesPlayer(world, creature);
  if (sees) {
    notice(world, creature);
  }
  return sees;
}

function act(world: RogueWorld, creature: Creature): void {
  if (creature.intent) {
    carryOut(world, creature, creature.intent);
  } else if (creature.afraid > 0) {
    flee(world, creature);
  } else if (creature.trail > 0) {
    hunt(world, creature);
  } else if (!(seesPlayer(world, creature) && announce(world, creature))) {
    idle(world, creature);
  }
}

/** In a trial it keeps its place, so that the drawing is what the player meets. */
function idle(world: RogueWorld, creature: Creature): void {
  if (!world.setup.content.trial) {
    wander(world, creature);
  }
}

function hunt(world: RogueWorld, creature: Creature): void {
  const hooks = hooksOf(world, creature);
  const { beforeHunt, foeBlows } = gearOf(world).hooks;
  runHooks(hooks.beforeAct, world, creature);
  runHooks(beforeHunt, world, creature);
  // A door may have stopped it already.
  if (creature.dazed > 0 || askHooks(hooks.insteadOfAct, world, creature)) {
    return;
  }
  if (seesPlayer(world, creature) && announce(world, creature)) {
    return;
  }
  if (isBesidePlayer(world, creature) || askHooks(hooks.strikesFromAfar, world, creature)) {
    const blows = modify(1, hooks.blows, world, creature);
    strikePlayer(world, creature, modify(blows, foeBlows, world, creature));
  } else if (!askHooks(hooks.insteadOfChase, world, creature)) {
    chase(world, creature);
  }
}
