import { NONE } from "../../../engine/freeze.js";
import { DIRECTIONS } from "../../../engine/grid.js";
import { MOVES } from "../frame/commands.js";
import { GRID, isWalkable, SHRINE } from "../frame/terrain.js";
import type { RogueWorld } from "../types.js";
import { isPlayerHeld } from "./creatures/strike.js";
import { targetToward } from "./fight.js";
import { isWorthUsing } from "./items/consumables.js";
import { outfitOf } from "./items/outfit.js";

/** The commands that would take a turn and do something. */
export function commands(world: RogueWorld): readonly string[] {
  const { player, level, status } = world.state;
  if (status !== "playing") {
    return NONE;
  }
  const useful: string[] = [];
  const canWalk = !player.conditions.stuck && !isPlayerHeld(world);
  for (const direction of DIRECTIONS) {
    const tile = GRID.neighbor(player.at, direction);
    if ((canWalk && isWalkable(level.tiles, tile)) || targetToward(world, tile)) {
      useful.push(MOVES[direction]);
    }
  }
  useful.push("wait");
  if (player.at === level.up) {
    useful.push("up");
  }
  if (player.at === level.down) {
    useful.push("down");
  }
  if (level.items.some((item) => item.at === player.at)) {
    useful.push("pickup");
  }
  if (level.tiles[player.at] === SHRINE) {
    useful.push("pray");
  }
  for (const holding of outfitOf(world).holdings) {
    const { equip, use, drop } = holding;
    if (equip) {
      useful.push(equip);
    }
    if (use && isWorthUsing(world, holding)) {
      useful.push(use);
    }
    useful.push(drop);
  }
  return Object.freeze(useful);
}
