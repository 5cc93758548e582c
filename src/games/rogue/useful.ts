import { DIRECTIONS } from "../../engine/grid.js";
import { isPlayerHeld } from "./creatures/strike.js";
import { targetToward } from "./fight.js";
import { isWorthUsing } from "./items/consumables.js";
import { isGear } from "./items/facts.js";
import { GRID, isWalkable, SHRINE } from "./terrain.js";
import type { RogueWorld } from "./types.js";
import { inventory } from "./view.js";

/** The commands that would take a turn and do something. */
export function commands(world: RogueWorld): string[] {
  const { player, level, status } = world.state;
  if (status !== "playing") {
    return [];
  }
  const canWalk = !player.conditions.stuck && !isPlayerHeld(world);
  const useful = DIRECTIONS.filter((direction) => {
    const tile = GRID.neighbor(player.at, direction);
    return (canWalk && isWalkable(level.tiles, tile)) || targetToward(world, tile);
  }).map((direction) => `move ${direction}`);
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
  for (const stack of inventory(world)) {
    if (isGear(stack.kind) && !stack.equipped) {
      useful.push(`equip ${stack.slot}`);
    }
    if (stack.kind === "consumable" && isWorthUsing(world, stack)) {
      useful.push(`use ${stack.slot}`);
    }
    useful.push(`drop ${stack.slot}`);
  }
  return useful;
}
