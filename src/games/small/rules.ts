// The classic rules. A seed keeps its rolls for good, so their order here can never change.
import { freeze } from "../../engine/freeze.js";
import type { Setup } from "../../engine/game.js";
import {
  chance,
  createStream,
  pick,
  pickWeighted,
  roll,
  type Stream,
} from "../../engine/random.js";
import { BOSS, enemyOf } from "./content.js";
import type {
  ItemKind,
  RoomKind,
  Small,
  SmallCommand,
  SmallEvent,
  SmallState,
  SmallWorld,
} from "./types.js";

type LivingEnemy = NonNullable<SmallState["enemy"]>;

export function createState({ seed, content }: Setup<Small>): SmallState {
  const random = createStream(seed, "small");
  const count = roll(random, content.dungeon.rooms.min, content.dungeon.rooms.max);
  const rooms: RoomKind[] = [];
  while (rooms.length < count - 1) {
    rooms.push(pickKey(random, content.dungeon.weights));
  }
  rooms.push("boss");
  const { names, hp, attack } = content.hero;
  return {
    turn: 0,
    status: "playing",
    score: 0,
    random,
    rooms: freeze(rooms),
    room: -1,
    // Names have a stream of their own, so that a longer list changes no outcome.
    hero: { name: pick(createStream(seed, "small name"), names), hp, attack },
    enemy: null,
  };
}

export function step(world: SmallWorld, command: SmallCommand): SmallEvent[] {
  const { state } = world;
  switch (command.type) {
    case "next":
      state.turn++;
      return state.enemy ? exchangeBlows(world, state.enemy) : enterNextRoom(world);
    case "quit":
      state.status = "lost";
      return [command];
    case "unknownCommand":
      return [command];
  }
}

function pickKey<Key extends string>(random: Stream, weights: Readonly<Record<Key, number>>): Key {
  return pickWeighted(random, weights, (weight) => weight);
}

function enterNextRoom(world: SmallWorld): SmallEvent[] {
  const { state } = world;
  state.room++;
  const kind = state.rooms[state.room] ?? "boss";
  return [{ type: "enter", room: state.room, kind }, ...playRoom(world, kind)];
}

function playRoom(world: SmallWorld, kind: RoomKind): SmallEvent[] {
  const { random } = world.state;
  const { content } = world.setup;
  switch (kind) {
    case "item": {
      const item = pickKey(random, content.itemRoom.weights);
      return [{ type: "find", item }, use(world, item)];
    }
    case "merchant": {
      const item = pickKey(random, content.merchant.weights);
      const bought = chance(random, content.merchant.buyChance);
      const offer: SmallEvent = { type: "offer", item, bought };
      return bought ? [offer, use(world, item)] : [offer];
    }
    case "enemy": {
      const type = pickWeighted(random, content.enemies, (enemy) => enemy.weight);
      return [meet(world, type)];
    }
    case "boss":
      return [meet(world, BOSS)];
  }
}

function use({ setup, state }: SmallWorld, item: ItemKind): SmallEvent {
  const { min, max } = setup.content[item];
  const amount = roll(state.random, min, max);
  if (item === "potion") {
    state.hero.hp += amount;
    return { type: "potion", amount, hp: state.hero.hp };
  }
  state.hero.attack += amount;
  return { type: "sword", amount, attack: state.hero.attack };
}

function meet({ setup, state }: SmallWorld, type: string): SmallEvent {
  state.enemy = { type, hp: enemyOf(setup.content, type).hp };
  return { type: "meet", enemy: type };
}

function exchangeBlows(world: SmallWorld, enemy: LivingEnemy): SmallEvent[] {
  const { state } = world;
  const events = [heroStrikes(world, enemy)];
  if (enemy.hp > 0) {
    events.push(enemyStrikes(world, enemy));
    if (state.hero.hp === 0) {
      state.status = "lost";
      events.push({ type: "death", enemy: enemy.type });
    }
    return events;
  }
  state.enemy = null;
  events.push({ type: "kill", enemy: enemy.type });
  if (state.room === state.rooms.length - 1) {
    state.status = "won";
    state.score = state.hero.hp;
    events.push({ type: "victory" });
  }
  return events;
}

function heroStrikes({ setup, state }: SmallWorld, enemy: LivingEnemy): SmallEvent {
  const sign = chance(state.random, 50) ? 1 : -1;
  const luck = sign * roll(state.random, 0, setup.content.hero.spread);
  const damage = Math.max(0, state.hero.attack + luck);
  enemy.hp = Math.max(0, enemy.hp - damage);
  return { type: "attack", attacker: "hero", enemy: enemy.type, damage, hpLeft: enemy.hp };
}

function enemyStrikes({ setup, state: { hero } }: SmallWorld, enemy: LivingEnemy): SmallEvent {
  const { damage } = enemyOf(setup.content, enemy.type);
  hero.hp = Math.max(0, hero.hp - damage);
  return { type: "attack", attacker: "enemy", enemy: enemy.type, damage, hpLeft: hero.hp };
}
