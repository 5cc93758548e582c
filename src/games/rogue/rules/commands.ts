import { NONE, unfrozen } from "../../../engine/freeze.js";
import { DIRECTIONS } from "../../../engine/grid.js";
import { MOVES } from "../frame/commands.js";
import { GRID, isWalkable, RUNESTONE, SHRINE } from "../frame/terrain.js";
import { isPlayerHeld, targetToward } from "./fight.js";
import { isWorthUsing } from "./items/consumables.js";
import { cachedStacksOf } from "./items/view.js";
import { equipped, gearOf } from "./player.js";
import { offerOf } from "./runes/runestone.js";
import { moveViews } from "./runes/view.js";
import { mayClimb } from "./trials/goal.js";
import type { CachedStack, RogueWorld } from "./world.js";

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
  for (const { command } of unfrozen(moveViews(world))) {
    if (!useful.includes(command)) {
      useful.push(command);
    }
  }
  useful.push("wait");
  if (player.at === level.up && mayClimb(world)) {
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
  if (level.tiles[player.at] === RUNESTONE) {
    useful.push(...offerOf(world).map((type) => `learn ${type}`));
  }
  // V8's `concat` is slower than this.
  for (const command of packCommands(world)) {
    useful.push(command);
  }
  return Object.freeze(useful);
}

/** They are listed again only when the pack changes, or which of its consumables would help. */
function packCommands(world: RogueWorld): readonly string[] {
  const stacks = cachedStacksOf(world);
  const old = world.cache.packCommands;
  const isFresh =
    old?.stacks === stacks &&
    old.consumables.every(({ stack, helps }) => isWorthUsing(world, stack) === helps);
  if (isFresh) {
    return old.commands;
  }
  const consumables: { stack: CachedStack; helps: boolean }[] = [];
  const commands: string[] = [];
  for (const stack of stacks) {
    const { equip, use, drop } = stack;
    if (equip) {
      commands.push(equip);
      if (isBetterThanWorn(world, stack)) {
        commands.push(stack.temper);
      }
    }
    if (use) {
      const helps = isWorthUsing(world, stack);
      consumables.push({ stack, helps });
      if (helps) {
        commands.push(use);
      }
    }
    commands.push(drop);
  }
  world.cache.packCommands = { stacks, consumables, commands };
  return commands;
}

function isBetterThanWorn(world: RogueWorld, spare: CachedStack): boolean {
  const { attack, defense } = gearOf(world);
  const isBetter = spare.worth > (spare.kind === "weapon" ? attack : defense);
  return isBetter && equipped(world, spare.kind) !== undefined;
}
