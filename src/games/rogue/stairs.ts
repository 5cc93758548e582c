import { thaw } from "../../engine/codec.js";
import { freeze } from "../../engine/freeze.js";
import { type Action, done, refused } from "./action.js";
import { survey } from "./cache.js";
import { buildLevel } from "./levels/build.js";
import { creatureAt, isFree, moveCreature, removeCreature } from "./occupancy.js";
import type { RogueWorld } from "./types.js";

export function descend(world: RogueWorld): Action {
  const { player, level } = world.state;
  return player.at === level.down ? takeStairs(world, "down") : refused("no-down-stairs");
}

export function climb(world: RogueWorld): Action {
  const { state } = world;
  const { player, level } = state;
  if (player.at !== level.up) {
    return refused("no-up-stairs");
  }
  if (level.depth > 1) {
    return takeStairs(world, "up");
  }
  state.status = player.xp > 0 ? "won" : "lost";
  state.score = player.xp;
  return done([{ type: "escape", xp: player.xp }]);
}

function takeStairs(world: RogueWorld, direction: "up" | "down"): Action {
  const { setup, state, cache } = world;
  const depth = state.level.depth + (direction === "down" ? 1 : -1);
  const { [depth]: asLeft, ...others } = state.levelsLeft;
  state.levelsLeft = freeze({ ...others, [state.level.depth]: state.level });
  state.level = asLeft ? thaw(asLeft) : buildLevel(setup.seed, setup.content, depth);
  state.deepest = Math.max(state.deepest, depth);
  state.player.at = direction === "down" ? state.level.up : state.level.down;

  cache.here = survey(state.level);
  cache.here.light.shineFrom(state.player.at);
  clearStairs(world);
  return done([{ type: "stairs", direction, depth }]);
}

/** Moves a creature that stands where the player has arrived. */
function clearStairs(world: RogueWorld): void {
  const stairs = world.state.player.at;
  const creature = creatureAt(world, stairs);
  if (!creature) {
    return;
  }
  const tile = world.cache.here.distances.from(stairs).nearest((near) => isFree(world, near));
  if (tile === undefined) {
    removeCreature(world, creature);
  } else {
    moveCreature(world, creature, tile);
  }
}
