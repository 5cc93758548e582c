// A creature's blows, and what comes with them.

import { rowOf } from "../../../../engine/game.js";
import { shareOf } from "../../../../engine/math.js";
import { pick } from "../../../../engine/random.js";
import { GRID, isWalkable } from "../../frame/terrain.js";
import type { RogueWorld } from "../../types.js";
import { blowOnPlayer } from "../blows.js";
import { placePlayer } from "../footing.js";
import { harmCreature, harmPlayer, settlePlayer } from "../harm.js";
import { named } from "../items/facts.js";
import { takeOne } from "../items/pack.js";
import { type GearTrait, SPIKES_PERCENT } from "../items/powers.js";
import { isBesidePlayer, isTaken } from "../occupancy.js";
import { afflict, wears } from "../player.js";
import type { Creature } from "../state.js";
import { tell, tellDeed, whoIs } from "../telling.js";
import { loseTrail, moodOf, notice } from "./moods.js";
import { has, type TraitName } from "./traits.js";

/** What a trait adds to a blow. */
interface Sting {
  readonly foiledBy: GearTrait;
  /** Whether it works only from the next tile. */
  readonly needsTouch?: boolean;
  apply(world: RogueWorld, creature: Creature, damage: number): void;
}

const STINGS: Readonly<Partial<Record<TraitName, Sting>>> = {
  venomous: { foiledBy: "antivenom", apply: (world) => afflict(world, "poisoned") },
  withering: { foiledBy: "antivenom", apply: (world) => afflict(world, "withered") },
  thieving: { foiledBy: "slippery", needsTouch: true, apply: steal },
  shoving: { foiledBy: "slippery", needsTouch: true, apply: shove },
};

export function strikePlayer(world: RogueWorld, creature: Creature, blows: number): void {
  const { state } = world;
  const { player } = state;
  const isOver = (): boolean => state.status !== "playing" || creature.hp === 0;
  const isBeside = isBesidePlayer(world, creature);
  const blow = blowOnPlayer(world, creature);
  const who = whoIs(world, creature);
  creature.isBraced = false;
  for (let struck = 0; struck < blows && !isOver(); struck++) {
    player.hp = Math.max(0, player.hp - blow.damage);
    const fighters = { attacker: who.id, target: "player" } as const;
    tell(world, { type: "attack", ...fighters, ...blow, hpLeft: player.hp, ...who });
    settlePlayer(world, creature);
    if (!isOver() && isBeside && wears(world, "spiked")) {
      harmCreature(world, creature, shareOf(blow.damage, SPIKES_PERCENT), "spikes");
    }
  }
  for (const trait of creature.traits) {
    const sting = STINGS[trait];
    if (sting && (isBeside || !sting.needsTouch) && !isOver() && !wears(world, sting.foiledBy)) {
      sting.apply(world, creature, blow.damage);
    }
  }
}

export function isPlayerHeld(world: RogueWorld): boolean {
  const isGripped = world.state.level.creatures.some((creature) => {
    const isBeside = creature.trail > 0 && isBesidePlayer(world, creature);
    return isBeside && has(creature, "holding") && moodOf(creature) === "hunting";
  });
  return isGripped && !wears(world, "slippery");
}

function steal(world: RogueWorld, thief: Creature): void {
  const { content } = world.setup;
  const { player, random } = world.state;
  const wanted = player.pack.filter(({ type }) => rowOf(content.items, type).kind === "consumable");
  if (wanted.length === 0) {
    return;
  }
  const stack = pick(random, wanted);
  takeOne(world, stack);
  thief.stolen = { type: stack.type, bonus: stack.bonus };
  const { item, name: itemName } = named(content, stack);
  tell(world, { type: "steal", item, itemName, ...whoIs(world, thief) });
  loseTrail(thief);
  notice(world, thief);
}

function shove(world: RogueWorld, creature: Creature, damage: number): void {
  const { player, level } = world.state;
  const tile = GRID.beyond(creature.at, player.at);
  if (isTaken(world, tile) || !isWalkable(level.tiles, tile)) {
    harmPlayer(world, creature, damage, "crush");
    return;
  }
  tellDeed(world, creature, "shoved");
  placePlayer(world, tile);
}
