import { GRID } from "../../frame/terrain.js";
import { tellDeed } from "../events.js";
import { addCreature, isTaken, nearestFreeTile } from "../occupancy.js";
import type { Creature, FloorItem } from "../state.js";
import type { RogueWorld } from "../world.js";
import { takeUpTrail } from "./moods.js";

/** Added to the description of the item that it pretends to be, so that a careful player can tell. */
export const MIMIC_TELL = "It seems to be breathing.";

/** Each false item beside the player becomes the creature that it is. */
export function springMimics(world: RogueWorld): void {
  const { player, level } = world.state;
  for (const item of level.items) {
    if (item.mimic && GRID.steps(item.at, player.at) <= 1) {
      spring(world, item, item.mimic);
    }
  }
}

function spring(world: RogueWorld, item: FloorItem, mimic: Creature): void {
  const { level } = world.state;
  const at = isTaken(world, item.at) ? nearestFreeTile(world, item.at) : item.at;
  level.items = level.items.filter((other) => other !== item);
  world.cache.here.items = null;
  if (at !== undefined) {
    mimic.at = at;
    addCreature(world, mimic);
    tellDeed(world, mimic, "sprang");
    // It has felt the player's hand, so neither grass nor smoke hides them.
    takeUpTrail(world, mimic, 2);
  }
}
