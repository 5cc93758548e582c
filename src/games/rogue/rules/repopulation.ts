// New creatures, out of sight. On the climb they rise between the player and the exit, and hunt.

import { unfrozen } from "../../../engine/freeze.js";
import { pick, roll } from "../../../engine/random.js";
import { FLOOR, GRID, WALL } from "../frame/terrain.js";
import { rollHunter, sourceOf } from "./creatures/spawn.js";
import { figuresAt } from "./depth.js";
import { tell } from "./events.js";
import { addCreature, isFree } from "./occupancy.js";
import { gearOf } from "./player.js";
import type { RogueWorld } from "./world.js";
import { chanceOnClimb, strengthOfRisen, wrathOf } from "./wrath.js";

/** Long enough to cross a level. */
const RISEN_TRAIL = 60;
/** Nothing rises just behind a door, or at the edge of a dimmed light. */
const LEAST_STEPS_AWAY = 5;

export function repopulate(world: RogueWorld): void {
  const { content } = world.setup;
  const { turn, level, deepest, random } = world.state;
  const { every, chance, limit, dwindle } = content.repopulation;
  if (turn % every !== 0 || level.creatures.length >= limit) {
    return;
  }
  const { wakesBarrow, risingRate, risenTraits } = gearOf(world).hooks;
  const isClimbing = level.depth < deepest || wakesBarrow;
  const wrath = wrathOf(world);
  if (
    roll(random, 1, 100 * 100) >
    (isClimbing ? chanceOnClimb(content, wrath, risingRate) : 100 * chance)
  ) {
    return;
  }
  const hidden = hiddenTiles(world);
  const tiles = isClimbing ? thoseAhead(world, hidden) : hidden;
  const strength = strengthOfRisen(content, wrath, level.depth);
  const creature = tiles.length > 0 && rollHunter(sourceOf(world, strength), pick(random, tiles));
  if (!creature) {
    return;
  }
  level.risen++;
  // Its worth is that of the level, not of its strength, so that to anger the barrow never pays.
  const share = Math.max(0, 100 - dwindle * level.risen);
  creature.xp = Math.floor((figuresAt(content, creature.type, level.depth).xp * share) / 100);
  creature.dropChance = 0;
  if (risenTraits.length > 0) {
    creature.traits = [...new Set([...creature.traits, ...risenTraits])];
  }
  addCreature(world, creature);
  if (isClimbing && !world.state.player.conditions.unseen) {
    creature.trail = RISEN_TRAIL;
    tell(world, { type: "rising" });
  }
}

function hiddenTiles(world: RogueWorld): number[] {
  const { level, player } = world.state;
  const { light } = world.cache.here;
  const hidden: number[] = [];
  // Behind a seal or a vault's guard it would hunt, and never get out.
  const open = level.tiles.slice();
  for (const { floor } of level.tombs) {
    for (const at of unfrozen(floor)) {
      open[at] = WALL;
    }
  }
  for (const { at } of level.items.filter(({ price }) => price)) {
    open[at] = WALL;
  }
  for (let at = 0; at < open.length; at++) {
    const isHidden = open[at] === FLOOR && !light.isLit(at) && isFree(world, at);
    if (isHidden && GRID.steps(at, player.at) >= LEAST_STEPS_AWAY) {
      hidden.push(at);
    }
  }
  return hidden;
}

/** Those nearer to the stairs up than the player is, or all if there are none. */
function thoseAhead({ state, cache }: RogueWorld, tiles: number[]): number[] {
  const walks = cache.here.walks.from(state.level.up);
  const stepsLeft = walks.stepsTo(state.player.at);
  const ahead = tiles.filter((tile) => walks.stepsTo(tile) < stepsLeft);
  return ahead.length > 0 ? ahead : tiles;
}
