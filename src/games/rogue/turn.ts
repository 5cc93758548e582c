import type { Direction } from "../../engine/grid.js";
import { type Action, done, free, refused } from "./action.js";
import type { RogueCommand } from "./commands.js";
import { act } from "./creatures.js";
import { strikeCreature } from "./fight.js";
import type { RogueEvent } from "./frame.js";
import { creatureAt } from "./occupancy.js";
import { handleItem, pickUp } from "./pack.js";
import { takeInSights } from "./sightings.js";
import { climb, descend } from "./stairs.js";
import { GRID, isWalkable } from "./terrain.js";
import { passTime } from "./time.js";
import type { RogueWorld } from "./types.js";

export function begin(world: RogueWorld): RogueEvent[] {
  takeInSights(world);
  return [{ type: "start" }];
}

/** A turn is the player's action, then every creature's, then the timed events. */
export function step(world: RogueWorld, command: RogueCommand): RogueEvent[] {
  const { state } = world;
  const { tookTurn, events } = perform(world, command);
  if (!tookTurn) {
    return events;
  }
  state.turn++;
  for (const creature of state.level.creatures) {
    if (state.status === "playing") {
      act(world, creature, events);
    }
  }
  if (state.status === "playing") {
    passTime(world, events);
  }
  takeInSights(world);
  return events;
}

function perform(world: RogueWorld, command: RogueCommand): Action {
  switch (command.type) {
    case "move":
      return command.direction ? move(world, command.direction) : refused("no-direction");
    case "wait":
      return done([{ type: "wait" }]);
    case "up":
      return climb(world);
    case "down":
      return descend(world);
    case "pickup":
      return pickUp(world);
    case "drop":
    case "equip":
    case "use":
      return handleItem(world, command.type, command.slot);
    case "quit":
      world.state.status = "lost";
      return free({ type: "quit", xp: world.state.player.xp });
    case "inventory":
    case "look":
    case "map":
    case "help":
    case "unknownCommand":
      return free(command);
  }
}

function move(world: RogueWorld, direction: Direction): Action {
  const { player, level } = world.state;
  const tile = GRID.neighbor(player.at, direction);
  if (!isWalkable(level.tiles, tile)) {
    return refused("wall");
  }
  const creature = creatureAt(world, tile);
  if (creature) {
    return done(strikeCreature(world, creature));
  }
  player.at = tile;
  world.cache.here.light.shineFrom(tile);
  return done([{ type: "move", direction }]);
}
