// Lays out a floor. Each has a stream of its own, so it owes nothing to the choices made above it.
import { freeze } from "../../../../engine/freeze.js";
import type { Setup } from "../../../../engine/game.js";
import { shareOf } from "../../../../engine/math.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { createStream, draw, pickWeighted, type Stream } from "../../../../engine/random.js";
import { BOSS, enemyOf } from "../../content/index.js";
import type { Scale } from "../../content/schema.js";
import type { Door, FloorPlan, Foe, RoomKind } from "../../frame/extended/view.js";
import type { Extended } from "../../types.js";
import { pickKey } from "../dice.js";

type Weights = Readonly<Partial<Record<RoomKind, number>>>;

/** The second door is rolled until it differs from the first, but content may allow only one kind. */
const TRIES_TO_DIFFER = 20;

export function planFloor(setup: Setup<Extended>, floor: number): FloorPlan {
  const random = createStream(setup.seed, `small floor ${floor}`);
  const { rooms, dangers, respites } = setup.content.extended;
  const doors = Array.from({ length: rooms }, (_, index) => {
    const isLast = index === rooms - 1;
    // A fork's shortcut must have a room to skip.
    const respite = isLast ? { ...respites, fork: 0 } : respites;
    const weights = index % 2 === 0 ? dangers : respite;
    // Gold has to be worth having, so it can always be spent before the boss.
    const sells = isLast && weights === respite && respites.merchant > 0;
    const left = rollDoor(setup, floor, random, sells ? { merchant: 1 } : weights);
    let right = left;
    for (let tries = 0; tries < TRIES_TO_DIFFER && isAlike(left, right); tries++) {
      right = rollDoor(setup, floor, random, weights);
    }
    return { left, right };
  });
  return freeze({ doors, boss: bossOf(setup, floor) });
}

function isAlike(a: Door, b: Door): boolean {
  return a.kind === b.kind && a.enemy?.type === b.enemy?.type;
}

export function rollDoor(
  setup: Setup<Extended>,
  floor: number,
  random: Stream,
  weights: Weights,
): Door {
  const kind = pickKey(random, weights as Record<RoomKind, number>);
  if (kind !== "enemy" && kind !== "lair") {
    return { kind, enemy: null };
  }
  const type = pickWeighted(random, commonEnemiesOf(setup.content), (row) => {
    return row.fromFloor <= floor ? row.weight : 0;
  });
  const foe = foeOn(setup, floor, type);
  return { kind, enemy: kind === "lair" ? scaled(foe, setup.content.extended.lair) : foe };
}

const commonEnemiesOf = memoByIdentity(({ enemies, extended }: Setup<Extended>["content"]) => {
  return { ...extended.enemies, ...enemies };
});

export function foeOn({ content }: Setup<Extended>, floor: number, type: string): Foe {
  const { name, hp, damage, gold, specials } = enemyOf(content, type);
  const grown = (figure: keyof Scale): number => {
    return 100 + (floor - 1) * content.extended.growth[figure];
  };
  const scale = { hp: grown("hp"), damage: grown("damage"), gold: grown("gold") };
  return scaled({ type, name, maxHp: hp, damage, gold, specials }, scale);
}

function scaled(foe: Foe, scale: Readonly<Scale>): Foe {
  return {
    ...foe,
    maxHp: shareOf(foe.maxHp, scale.hp),
    damage: shareOf(foe.damage, scale.damage),
    gold: Math.floor((foe.gold * scale.gold) / 100),
  };
}

/** The seed shuffles the lesser bosses. When they run out, their heirs follow. */
function bossOf(setup: Setup<Extended>, floor: number): Foe {
  if (floor === setup.options.floors) {
    return foeOn(setup, floor, BOSS);
  }
  const random = createStream(setup.seed, "small bosses");
  const heap = Object.keys(setup.content.extended.bosses).sort();
  const order = Array.from({ length: heap.length }, () => draw(random, heap));
  const foe = foeOn(setup, floor, order[(floor - 1) % order.length] ?? BOSS);
  const generation = Math.ceil(floor / order.length);
  return generation > 1 ? { ...foe, name: `${foe.name} ${romanNumeral(generation)}` } : foe;
}

/** Up to 39. */
function romanNumeral(number: number): string {
  const units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
  return "X".repeat(Math.floor(number / 10)) + units[number % 10];
}
