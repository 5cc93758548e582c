// The inventory, and items on their way into it and out of it.

import type { Refusal } from "../../frame/events.js";
import { isInSight, tell } from "../events.js";
import { equipped } from "../player.js";
import type { FloorItem, Item, Stack } from "../state.js";
import { rob, tombAround } from "../tombs.js";
import { holdUpPursuit, stopGloating } from "../treasure/gloating.js";
import { bears, tellOfCurse, wrathOfLifting } from "../treasure/hoard.js";
import type { RogueWorld } from "../world.js";
import { stir } from "../wrath.js";
import { figuresOf, isGear, itemRow, named, worthOf } from "./facts.js";

function tellOfStack(
  world: RogueWorld,
  type: "pickup" | "drop" | "equip" | "unequip" | "temper" | "improve",
  stack: Stack,
): void {
  tell(world, { type, slot: stack.slot, ...named(world.setup.content, stack) });
}

function markPackChanged({ cache }: RogueWorld): void {
  cache.gear = null;
  cache.inventory = null;
}

export function layDown(
  world: RogueWorld,
  { type, bonus }: Item,
  at: number,
  marks?: Pick<FloorItem, "isDropped">,
): void {
  const item = { type, bonus, at, seen: isInSight(world, { at }) };
  world.state.level.items.push(Object.assign(item, marks));
  world.cache.here.items = null;
}

function stow(world: RogueWorld, { type, bonus }: Item): Stack {
  const { pack } = world.state.player;
  markPackChanged(world);
  const same = pack.find((stack) => stack.type === type && stack.bonus === bonus);
  if (same) {
    same.count++;
    return same;
  }
  let slot = 1;
  while (pack[slot - 1]?.slot === slot) {
    slot++;
  }
  const stack = { type, bonus, slot, count: 1, equipped: false };
  pack.splice(slot - 1, 0, stack);
  return stack;
}

export function takeOne(world: RogueWorld, stack: Stack): void {
  const { player } = world.state;
  markPackChanged(world);
  stack.count--;
  if (stack.count === 0) {
    player.pack = player.pack.filter((other) => other !== stack);
  }
}

export function pickUp(world: RogueWorld): Refusal | undefined {
  const { player, level } = world.state;
  const found = level.items.filter((item) => item.at === player.at);
  if (found.length === 0) {
    return "nothing-here";
  }
  level.items = level.items.filter((item) => item.at !== player.at);
  world.cache.here.items = null;
  for (const item of found) {
    stir(world, wrathOfLifting(world, item) * world.setup.content.waking.turns);
    tellOfStack(world, "pickup", stow(world, item));
    tellOfCurse(world, "cursed", item);
  }
  stopGloating(world);
  const tomb = found.some(({ price }) => price) && tombAround(world, player.at);
  if (tomb) {
    rob(world, tomb);
  }
  return undefined;
}

/** From a stack, a spare goes before the one in use. */
export function drop(world: RogueWorld, stack: Stack): undefined {
  if (stack.equipped && stack.count === 1) {
    tellOfStack(world, "unequip", stack);
  }
  takeOne(world, stack);
  const { curse } = itemRow(world.setup.content, stack.type);
  layDown(world, stack, world.state.player.at, curse ? { isDropped: true } : {});
  tellOfStack(world, "drop", stack);
  if (curse) {
    if (!bears(world, curse)) {
      tellOfCurse(world, "uncursed", stack);
    }
    holdUpPursuit(world);
  }
}

export function equip(world: RogueWorld, stack: Stack): Refusal | undefined {
  const { kind } = itemRow(world.setup.content, stack.type);
  if (!isGear(kind)) {
    return "not-gear";
  }
  if (stack.equipped) {
    return "already-equipped";
  }
  const old = equipped(world, kind);
  if (old) {
    old.equipped = false;
    tellOfStack(world, "unequip", old);
  }
  stack.equipped = true;
  markPackChanged(world);
  tellOfStack(world, "equip", stack);
  return undefined;
}

/** The equipped gear of the spare's kind takes over its better figure, and keeps its own rule. */
export function temper(world: RogueWorld, spare: Stack): Refusal | undefined {
  const { content } = world.setup;
  const { kind } = itemRow(content, spare.type);
  if (!isGear(kind)) {
    return "not-gear";
  }
  const worn = equipped(world, kind);
  if (!worn) {
    return "nothing-equipped";
  }
  const points = worthOf(figuresOf(content, spare)) - worthOf(figuresOf(content, worn));
  if (points <= 0) {
    return "no-better";
  }
  takeOne(world, spare);
  tellOfStack(world, "temper", spare);
  improve(world, worn, points);
  return undefined;
}

/** Raises the bonus of the one in use. It keeps its slot, unless it leaves spares or finds its like. */
export function improve(world: RogueWorld, stack: Stack, points: number): void {
  const { player } = world.state;
  const { type, slot, count, equipped } = stack;
  const better = { type, bonus: stack.bonus + points, slot, count, equipped };
  const hasLike = player.pack.some((it) => it.type === type && it.bonus === better.bonus);
  if (stack.count === 1 && !hasLike) {
    player.pack[player.pack.indexOf(stack)] = better;
    markPackChanged(world);
    tellOfStack(world, "improve", better);
    return;
  }
  stack.equipped = false;
  takeOne(world, stack);
  const stowed = stow(world, better);
  stowed.equipped = true;
  tellOfStack(world, "improve", stowed);
}
