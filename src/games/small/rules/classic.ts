// The classic rules. A seed keeps its rolls for good, so their order here can never change.
import type { CommandLine } from "../../../engine/command-line.js";
import { type Frozen, freeze, NONE } from "../../../engine/freeze.js";
import type { Rules, Setup } from "../../../engine/game.js";
import { chance, createStream, pickWeighted, roll } from "../../../engine/random.js";
import { BOSS, enemyOf } from "../content/index.js";
import type { SmallContent } from "../content/schema.js";
import type {
  ClassicEvent,
  ClassicItem,
  ClassicRoomKind,
  ClassicView,
  EnemyView,
} from "../frame/classic/view.js";
import { describe } from "../frame/classic/wording.js";
import type { Classic, ClassicWorld } from "../types.js";
import { heroName, luckOf, pickKey } from "./dice.js";
import type { ClassicState, LivingEnemy } from "./state.js";

const NEXT = Object.freeze(["next"]);

export const classic: Rules<Classic> = {
  createState,
  begin: () => [{ type: "start" }],
  step,
  view,
  commands: ({ state }) => (state.status === "playing" ? NEXT : NONE),
  describe,
};

export function createState({ seed, content }: Setup<Classic>): ClassicState {
  const random = createStream(seed, "small");
  const count = roll(random, content.dungeon.rooms.min, content.dungeon.rooms.max);
  const rooms: ClassicRoomKind[] = [];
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
    hero: { name: heroName(seed, names), hp, attack },
    enemy: null,
  };
}

export function step(world: ClassicWorld, { words, tooLong }: CommandLine): ClassicEvent[] {
  const { state } = world;
  switch (words.length === 1 && words[0]) {
    case "next":
      state.turn++;
      return state.enemy ? exchangeBlows(world, state.enemy) : enterNextRoom(world);
    case "quit":
      state.status = "lost";
      return [{ type: "quit" }];
    default:
      return [{ type: "unknownCommand", tooLong }];
  }
}

function enterNextRoom(world: ClassicWorld): ClassicEvent[] {
  const { state } = world;
  state.room++;
  const kind = state.rooms[state.room] ?? "boss";
  return [{ type: "enter", room: state.room, kind }, ...playRoom(world, kind)];
}

function playRoom(world: ClassicWorld, kind: ClassicRoomKind): ClassicEvent[] {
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
      const offer: ClassicEvent = { type: "offer", item, bought };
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

function use({ setup, state }: ClassicWorld, item: ClassicItem): ClassicEvent {
  const { min, max } = setup.content[item];
  const amount = roll(state.random, min, max);
  if (item === "potion") {
    state.hero.hp += amount;
    return { type: "potion", amount, hp: state.hero.hp };
  }
  state.hero.attack += amount;
  return { type: "sword", amount, attack: state.hero.attack };
}

function meet({ setup, state }: ClassicWorld, type: string): ClassicEvent {
  state.enemy = { type, hp: enemyOf(setup.content, type).hp };
  return { type: "meet", enemy: type };
}

function exchangeBlows(world: ClassicWorld, enemy: LivingEnemy): ClassicEvent[] {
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

function heroStrikes({ setup, state }: ClassicWorld, enemy: LivingEnemy): ClassicEvent {
  const luck = luckOf(state.random, setup.content.hero.spread);
  const damage = Math.max(0, state.hero.attack + luck);
  enemy.hp = Math.max(0, enemy.hp - damage);
  return { type: "attack", attacker: "hero", enemy: enemy.type, damage, hpLeft: enemy.hp };
}

function enemyStrikes({ setup, state: { hero } }: ClassicWorld, enemy: LivingEnemy): ClassicEvent {
  const { damage } = enemyOf(setup.content, enemy.type);
  hero.hp = Math.max(0, hero.hp - damage);
  return { type: "attack", attacker: "enemy", enemy: enemy.type, damage, hpLeft: hero.hp };
}

function view({ setup, state }: ClassicWorld): ClassicView {
  const { name, hp, attack } = state.hero;
  return {
    rooms: state.rooms,
    room: state.room,
    hero: { name, hp, attack },
    enemy: state.enemy && enemyView(setup.content, state.enemy),
  };
}

function enemyView(content: Frozen<SmallContent>, { type, hp }: LivingEnemy): EnemyView {
  const { name, hp: maxHp, damage } = enemyOf(content, type);
  return { type, name, hp, maxHp, damage };
}
