// A snare: laid in peace, safe for the player, and sprung by the first hunter to step on it.
import { rowOf } from "../../../engine/game.js";
import { FLOOR, SNARE, SNARE_PERCENT, SNARE_TURNS } from "../frame/terrain.js";
import { daze, isHunted } from "./creatures/moods.js";
import { isInSight, tell } from "./events.js";
import { bearableHarm, harmCreature, woundOf } from "./harm.js";
import type { Creature } from "./state.js";
import type { RogueWorld } from "./world.js";

export function canLaySnare(world: RogueWorld): boolean {
  const { level, player, pursuits } = world.state;
  const isPursued = pursuits.some(({ isOn }) => isOn);
  return level.tiles[player.at] === FLOOR && !isHunted(world) && !isPursued;
}

export function laySnare(world: RogueWorld): void {
  setTile(world, world.state.player.at, SNARE);
}

export function catchInSnare(world: RogueWorld, hunter: Creature): void {
  setTile(world, hunter.at, FLOOR);
  if (!isInSight(world, hunter)) {
    tell(world, { type: "snareSprung" });
  }
  harmCreature(world, hunter, woundOf(hunter, SNARE_PERCENT), "snare");
  daze(world, hunter, SNARE_TURNS);
}

export function catchOffLevel(world: RogueWorld, king: Creature): void {
  const { name } = rowOf(world.setup.content.kings, king.type);
  king.hp -= bearableHarm(world, king, woundOf(king, SNARE_PERCENT));
  king.dazed = SNARE_TURNS;
  tell(world, { type: "kingSnared", king: king.type, name });
}

/** The player hears it spring, and so knows even of one that is out of sight. */
function setTile({ state, cache }: RogueWorld, tile: number, terrain: number): void {
  state.level.tiles[tile] = terrain;
  cache.here.light.reveal([tile]);
}
