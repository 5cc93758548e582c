// The inventory, and items on their way into it and out of it.
import { rowOf } from "../../engine/table.js";
import { type Action, done, refused } from "./action.js";
import type { SlotVerb } from "./commands.js";
import type { ItemKind } from "./content/types.js";
import { factsOf } from "./depth.js";
import type { RogueEvent } from "./frame.js";
import { heal } from "./player.js";
import type { Item, Player, Stack } from "./state.js";
import type { Content, RogueWorld } from "./types.js";

export function isGear(kind: ItemKind): boolean {
  return kind === "weapon" || kind === "armor";
}

export function named(content: Content, item: Item): { item: string; name: string } {
  return { item: item.type, name: factsOf(content, item).name };
}

/** Only ever within sight of the player. */
export function layDown({ state, cache }: RogueWorld, { type, bonus }: Item, at: number): void {
  state.level.items.push({ type, bonus, at, seen: true });
  cache.here.items = null;
}

export function pickUp(world: RogueWorld): Action {
  const { player, level } = world.state;
  const found = level.items.filter((item) => item.at === player.at);
  if (found.length === 0) {
    return refused("nothing-here");
  }
  level.items = level.items.filter((item) => item.at !== player.at);
  world.cache.here.items = null;
  world.cache.inventory = null;
  return done(found.map((item) => eventFor(world, "pickup", stow(player, item))));
}

export function handleItem(world: RogueWorld, verb: SlotVerb, slot: number | undefined): Action {
  const stack = world.state.player.pack.find((held) => held.slot === slot);
  if (!stack) {
    return refused(slot === undefined ? "no-slot" : "empty-slot");
  }
  world.cache.inventory = null;
  return { drop, equip, use }[verb](world, stack);
}

function eventFor(
  { setup }: RogueWorld,
  type: "pickup" | "drop" | "equip" | "unequip",
  stack: Stack,
): RogueEvent {
  return { type, slot: stack.slot, ...named(setup.content, stack) };
}

function stow({ pack }: Player, { type, bonus }: Item): Stack {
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

function takeOne(player: Player, stack: Stack): void {
  stack.count--;
  if (stack.count === 0) {
    player.pack = player.pack.filter((other) => other !== stack);
  }
}

/** From a stack, a spare goes before the one in use. */
function drop(world: RogueWorld, stack: Stack): Action {
  const { player } = world.state;
  const events = stack.equipped && stack.count === 1 ? [eventFor(world, "unequip", stack)] : [];
  takeOne(player, stack);
  layDown(world, stack, player.at);
  return done([...events, eventFor(world, "drop", stack)]);
}

function equip(world: RogueWorld, stack: Stack): Action {
  const kindOf = (item: Item): ItemKind => rowOf(world.setup.content.items, item.type).kind;
  if (!isGear(kindOf(stack))) {
    return refused("not-gear");
  }
  if (stack.equipped) {
    return refused("already-equipped");
  }
  const events: RogueEvent[] = [];
  for (const other of world.state.player.pack) {
    if (other.equipped && kindOf(other) === kindOf(stack)) {
      other.equipped = false;
      events.push(eventFor(world, "unequip", other));
    }
  }
  stack.equipped = true;
  return done([...events, eventFor(world, "equip", stack)]);
}

function use({ setup, state }: RogueWorld, stack: Stack): Action {
  const { kind, heals = 0 } = factsOf(setup.content, stack);
  if (kind !== "consumable") {
    return refused("not-consumable");
  }
  takeOne(state.player, stack);
  const healed = heal(state.player, heals);
  return done([{ type: "use", slot: stack.slot, healed, ...named(setup.content, stack) }]);
}
