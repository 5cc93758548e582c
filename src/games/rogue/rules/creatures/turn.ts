// What a creature does with its turn.
import { shareOf } from "../../../../engine/math.js";
import { GRID } from "../../frame/terrain.js";
import type { RogueWorld } from "../../types.js";
import type { Creature } from "../state.js";
import { tellDeed } from "../telling.js";
import { stir } from "../waking.js";
import { announce, carryOut } from "./intents.js";
import { lineAtPlayer } from "./lines.js";
import { isFoe, notice, seesPlayer } from "./moods.js";
import { chase, flee, wander } from "./moves.js";
import { strikePlayer } from "./strike.js";
import { ALOOF_STEPS, HEALING, has, isRaging, regenerationOf, TOLL_TURNS } from "./traits.js";

export function takeTurn(world: RogueWorld, creature: Creature): void {
  if (has(creature, "dormant")) {
    return;
  }
  recover(creature);
  if (!watch(world, creature) && creature.trail > 0) {
    creature.trail--;
  }
  if (creature.dazed > 0) {
    creature.dazed--;
  } else if (isItsTurn(world, creature)) {
    act(world, creature);
    // It may have stepped into sight.
    if (creature.hp > 0 && world.state.status === "playing") {
      watch(world, creature);
    }
  }
}

function recover(creature: Creature): void {
  creature.afraid = Math.max(0, creature.afraid - 1);
  creature.cooldown = Math.max(0, creature.cooldown - 1);
  if (has(creature, "regenerating")) {
    creature.hp = Math.min(creature.maxHp, creature.hp + regenerationOf(creature));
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

function isItsTurn({ state }: RogueWorld, creature: Creature): boolean {
  const pace = (has(creature, "slow") ? 2 : 1) * (state.player.conditions.hasted ? 2 : 1);
  return state.turn % pace === 0;
}

function act(world: RogueWorld, creature: Creature): void {
  if (creature.intent) {
    carryOut(world, creature, creature.intent);
  } else if (creature.afraid > 0) {
    flee(world, creature);
  } else if (creature.trail > 0) {
    hunt(world, creature);
  } else if (!(seesPlayer(world, creature) && announce(world, creature))) {
    wander(world, creature);
  }
}

function hunt(world: RogueWorld, creature: Creature): void {
  const stepsAway = (): number => GRID.steps(creature.at, world.state.player.at);
  const isAloof = (): boolean => {
    return has(creature, "aloof") && stepsAway() <= ALOOF_STEPS && seesPlayer(world, creature);
  };
  if (has(creature, "fast") && stepsAway() > 1 && !isAloof()) {
    chase(world, creature);
    // A door has stopped it.
    if (creature.dazed > 0) {
      return;
    }
  }
  const sees = seesPlayer(world, creature);
  if (healAnother(world, creature) || (sees && announce(world, creature))) {
    return;
  }
  if (
    stepsAway() === 1 ||
    (sees && has(creature, "reaching") && lineAtPlayer(world, creature, 2))
  ) {
    strikePlayer(world, creature, isRaging(creature) ? 2 : 1);
  } else if (sees && has(creature, "tolling")) {
    tellDeed(world, creature, "tolled");
    stir(world, TOLL_TURNS);
  } else if (!isAloof()) {
    chase(world, creature);
  }
}

/** Gives whether it did, which takes its turn. The worst hurt comes first. */
function healAnother(world: RogueWorld, healer: Creature): boolean {
  if (!has(healer, "healing") || healer.cooldown > 0) {
    return false;
  }
  const [patient] = world.state.level.creatures
    .filter((other) => other !== healer && other.hp < other.maxHp && isFoe(world, other))
    .filter((other) => GRID.steps(healer.at, other.at) <= HEALING.steps)
    .sort((a, b) => b.maxHp - b.hp - (a.maxHp - a.hp));
  if (!patient) {
    return false;
  }
  patient.hp = Math.min(patient.maxHp, patient.hp + shareOf(patient.maxHp, HEALING.percent));
  healer.cooldown = 2;
  tellDeed(world, patient, "healed");
  return true;
}
