// The player's attacks.
import { clone } from "../../../engine/codec.js";
import { leastBy } from "../../../engine/math.js";
import { blocksSight, DOOR, GRID, isFlyable, isWalkable } from "../frame/terrain.js";
import type { RogueWorld } from "../types.js";
import { blowOnCreature, blowsInAttack } from "./blows.js";
import { daze, isFoe } from "./creatures/moods.js";
import { strikePlayer } from "./creatures/strike.js";
import { has } from "./creatures/traits.js";
import { stepCreature } from "./footing.js";
import { harmCreature, settleCreature } from "./harm.js";
import { STUN_TURNS } from "./items/powers.js";
import { addCreature, creatureAt, isBesidePlayer, isFree, isTaken } from "./occupancy.js";
import { cure, wears } from "./player.js";
import type { Creature } from "./state.js";
import { isInSight, tell, tellDeed, whoIs } from "./telling.js";

/** Whom a step onto this tile would attack instead, if anyone. */
export function targetToward(world: RogueWorld, tile: number): Creature | undefined {
  const { player, level } = world.state;
  const beside = creatureAt(world, tile);
  if (beside || blocksSight(level.tiles, tile)) {
    return beside;
  }
  const farther = creatureAt(world, GRID.beyond(player.at, tile));
  const isInReach = farther && wears(world, "reach") && isInSight(world, farther);
  return isInReach && isFoe(world, farther) ? farther : undefined;
}

export function attack(world: RogueWorld, target: Creature): void {
  const { state } = world;
  const stance = state.player.at;
  const others = state.level.creatures.filter((creature) => {
    const isBeside = isBesidePlayer(world, creature);
    return creature !== target && isBeside && isFoe(world, creature);
  });
  for (const creature of wears(world, "sweep") ? [target, ...others] : [target]) {
    // A parry may have killed the player, or driven them away from the rest.
    if (state.status === "playing" && state.player.at === stance) {
      assail(world, creature);
    }
  }
  if (state.status === "playing") {
    cure(world, "unseen");
  }
}

function assail(world: RogueWorld, creature: Creature): void {
  if (creature.intent?.type === "guard") {
    tellDeed(world, creature, "parried");
    strikePlayer(world, creature, 1);
    return;
  }
  const wasUnhurt = creature.hp === creature.maxHp;
  for (let blows = blowsInAttack(world, creature); blows > 0 && creature.hp > 0; blows--) {
    const blow = blowOnCreature(world, creature);
    const who = whoIs(world, creature);
    creature.hp = Math.max(0, creature.hp - blow.damage);
    const fighters = { attacker: "player", target: who.id } as const;
    tell(world, { type: "attack", ...fighters, ...blow, hpLeft: creature.hp, ...who });
    settleCreature(world, creature);
  }
  if (creature.hp === 0) {
    return;
  }
  if (has(creature, "splitting")) {
    split(world, creature);
  }
  if (wasUnhurt && wears(world, "stun")) {
    daze(world, creature, STUN_TURNS);
  }
  if (wears(world, "knockback") && !creature.isBraced && !has(creature, "rooted")) {
    knockBack(world, creature);
  }
  // Or it could be led through one door for ever, for a free blow each time.
  if (world.state.level.tiles[creature.at] === DOOR) {
    creature.isBraced = true;
  }
}

/** The halves share its hp and its worth. The new one takes the free tile nearest the player. */
function split(world: RogueWorld, creature: Creature): void {
  const quarry = world.state.player.at;
  const free = GRID.beside(creature.at).filter((tile) => isFree(world, tile));
  const at = leastBy(free, (tile) => GRID.distanceSquared(tile, quarry));
  if (at === undefined || creature.hp < 2) {
    return;
  }
  const hp = Math.floor(creature.hp / 2);
  const xp = Math.floor(creature.xp / 2);
  creature.hp -= hp;
  creature.xp -= xp;
  const half = { id: 0, at, hp, xp, dazed: 1, intent: null, dropChance: 0, stolen: null };
  addCreature(world, Object.assign(clone(creature), half));
  tellDeed(world, creature, "split");
}

function knockBack(world: RogueWorld, creature: Creature): void {
  const { player, level } = world.state;
  const tile = GRID.beyond(player.at, creature.at);
  if (isTaken(world, tile) || !isFlyable(level.tiles, tile)) {
    return;
  }
  creature.isBraced = true;
  creature.intent = null;
  tellDeed(world, creature, "knockedBack");
  stepCreature(world, creature, tile);
  if (!isWalkable(level.tiles, tile) && !has(creature, "flying")) {
    harmCreature(world, creature, creature.hp, "fall");
  }
}
