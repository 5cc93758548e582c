// Carries out a plan. A creature may answer midway, by splitting or parrying, so each act checks its ground.
import { freeze } from "../../../../engine/freeze.js";
import { GRID, isWalkable } from "../../frame/terrain.js";
import { maneuverOf } from "../creatures/intents.js";
import { daze, notice } from "../creatures/moods.js";
import { tell, tellBlow, tellDeed, whoIs } from "../events.js";
import type { Blow } from "../fight.js";
import { placePlayer, stepCreature } from "../footing.js";
import { harmCreature, settleCreature, woundPlayer } from "../harm.js";
import { runHooks } from "../hooks.js";
import { isTaken } from "../occupancy.js";
import { cure, gearOf, healShare } from "../player.js";
import { spendCharge } from "../runes/charges.js";
import type { Creature } from "../state.js";
import { hooksOf, type RogueWorld } from "../world.js";
import type { Act, Plan } from "./plan.js";

/** Frames share them, so that the commonest events need no freezing. */
const STEPS = freeze({
  n: { type: "move", direction: "n" },
  e: { type: "move", direction: "e" },
  s: { type: "move", direction: "s" },
  w: { type: "move", direction: "w" },
} as const);

export function enact({ world, acts }: Plan): void {
  const { state } = world;
  for (const act of acts) {
    const stance = state.player.at;
    perform(world, act);
    // A parry may have killed the player, or driven them away from the rest.
    if (state.status !== "playing" || (act.type === "parry" && state.player.at !== stance)) {
      break;
    }
  }
  const isSeen = acts.some(({ type }) => type === "strike" || type === "parry");
  if (isSeen && state.status === "playing") {
    cure(world, "unseen");
  }
}

function perform(world: RogueWorld, act: Act): void {
  if (act.type === "rune") {
    spendCharge(world, act.rune);
  } else if (act.type === "go") {
    go(world, act.to, act.isStep);
  } else if (!("creature" in act)) {
    if (act.type === "bleed") {
      woundPlayer(world, act.percent, "rune");
    } else {
      healShare(world, act.percent, "heal");
    }
  } else if (act.creature.hp > 0) {
    befall(world, act);
  }
}

function go(world: RogueWorld, to: number, isStep: boolean): void {
  const direction = GRID.directionTo(world.state.player.at, to);
  if (!isTaken(world, to)) {
    tell(world, isStep && direction ? STEPS[direction] : { type: "leap" });
    placePlayer(world, to);
  }
}

function befall(world: RogueWorld, act: Extract<Act, { creature: Creature }>): void {
  const { creature } = act;
  const { player } = world.state;
  switch (act.type) {
    case "strike":
      strike(world, creature, act.blow, act.blows);
      break;
    case "parry":
      maneuverOf(world, creature)?.parry?.(world, creature);
      break;
    case "harm":
      harmCreature(world, creature, act.damage, act.cause);
      break;
    case "daze":
      daze(world, creature, act.turns);
      break;
    case "brace":
      creature.isBraced = true;
      break;
    case "put":
      if (!isTaken(world, act.to)) {
        tellDeed(world, creature, act.deed);
        displace(world, creature, act.to);
      }
      break;
    case "swap":
      tellDeed(world, creature, "swapped");
      displace(world, creature, player.at);
      go(world, act.to, false);
      break;
  }
}

function strike(world: RogueWorld, creature: Creature, blow: Blow, blows: number): void {
  for (let struck = 0; struck < blows && creature.hp > 0; struck++) {
    const who = whoIs(world, creature);
    creature.hp = Math.max(0, creature.hp - blow.damage);
    tellBlow(world, who, blow, "creature", creature.hp);
    settleCreature(world, creature);
  }
  if (creature.hp > 0) {
    runHooks(hooksOf(world, creature).afterAttacked, world, creature);
    runHooks(gearOf(world).hooks.afterAttack, world, creature);
  }
}

function displace(world: RogueWorld, creature: Creature, to: number): void {
  creature.isBraced = true;
  creature.intent = null;
  notice(world, creature);
  stepCreature(world, creature, to);
  if (!isWalkable(world.state.level.tiles, to) && !hooksOf(world, creature).isFlying) {
    harmCreature(world, creature, creature.hp, "fall");
  }
}
