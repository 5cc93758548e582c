// Small Dungeon's content file.
import { withCommas } from "../../../../engine/text.js";
import {
  type Conflict,
  type ContentFormat,
  group,
  type KeyPath,
  list,
  text,
  whole,
} from "../../../../kit/content/fields.js";
import { BOSS, CONTENT } from "../index.js";
import type { Enemy, SmallContent } from "../types.js";
import { extended, extendedConflicts } from "./extended.js";
import { commonEnemies, MOST, namedEnemy, weight } from "./rows.js";

const MOST_ROOMS = 100;
/** As many as a simulation allows a game, so that it and the exact odds always agree. */
const MOST_BEATS = 20_000;

const range = (low: number, high: number, meaning: string) => {
  return group({ min: whole(low, high, "At least"), max: whole(low, high, "At most") }, meaning);
};

const wares = group({ potion: weight("A potion"), sword: weight("A sword") });

const schema = group({
  dungeon: group(
    {
      rooms: range(1, MOST_ROOMS, "How many rooms, the boss's included."),
      weights: group(
        { item: weight("An item"), merchant: weight("A merchant"), enemy: weight("An enemy") },
        "What each other room holds. A weight is a share of the sum of those beside it.",
      ),
    },
    "The dungeon.",
  ),
  hero: group(
    {
      names: list(text(1, 80), 1, "One is picked for each game."),
      hp: whole(1, MOST, "Hp at the start"),
      attack: whole(0, MOST, "Attack at the start"),
      spread: whole(0, MOST, "A blow deals attack, plus or minus up to this"),
    },
    "The hero, under either set of rules.",
  ),
  itemRoom: group({ weights: wares }, "What an item room holds."),
  merchant: group(
    { weights: wares, buyChance: whole(0, 100, "The chance that the hero can afford it") },
    "What a merchant offers.",
  ),
  potion: range(0, MOST, "The hp that a potion adds."),
  sword: range(0, MOST, "The attack that a sword adds."),
  enemies: commonEnemies("Enemies by id. In wordings, {hero} and {enemy} stand for their names."),
  boss: namedEnemy("The boss, in the last room."),
  extended,
});

function conflicts(content: SmallContent): Conflict[] {
  const found = [
    ...upsideDownRanges(content),
    ...weightless(content),
    ...extendedConflicts(content),
  ];
  if (Object.hasOwn(content.enemies, BOSS)) {
    const message = `the id "${BOSS}" is kept for the boss, who is not listed under enemies`;
    found.push({ paths: [["enemies", BOSS]], message });
  }
  const beats = longestGame(content);
  if (beats > MOST_BEATS) {
    const length = `${withCommas(beats)} beats, and the limit is ${withCommas(MOST_BEATS)}`;
    found.push({
      paths: [["hero", "attack"], ["hero", "hp"], ["boss"], ["enemies"], ["potion"], ["dungeon"]],
      message: `a game could last ${length}. Give the fighters less hp, or harder blows.`,
    });
  }
  return found;
}

function upsideDownRanges({ dungeon, potion, sword }: SmallContent): Conflict[] {
  return Object.entries({ "dungeon.rooms": dungeon.rooms, potion, sword })
    .filter(([, { min, max }]) => min > max)
    .map(([key, { min, max }]) => ({
      paths: ["min", "max"].map((end): KeyPath => [...key.split("."), end]),
      message: `${key}.min (${min}) is above ${key}.max (${max})`,
    }));
}

function weightless({ dungeon, itemRoom, merchant, enemies }: SmallContent): Conflict[] {
  const choices = {
    "dungeon.weights": Object.values(dungeon.weights),
    "itemRoom.weights": Object.values(itemRoom.weights),
    "merchant.weights": Object.values(merchant.weights),
    ...(dungeon.weights.enemy > 0 && { enemies: Object.values(enemies).map((row) => row.weight) }),
  };
  return Object.entries(choices)
    .filter(([, weights]) => weights.every((each) => each === 0))
    .map(([key]) => ({
      paths: [key.split(".")],
      message: `one of ${key} must have a weight above 0. To do without a kind of room, set its own weight in dungeon.weights to 0.`,
    }));
}

/** No game can be longer than this, whatever the rolls. */
function longestGame({ dungeon, hero, potion, enemies, boss }: SmallContent): number {
  const rooms = dungeon.rooms.max;
  const mostHp = hero.hp + (rooms - 1) * potion.max;
  const weakestBlow = Math.max(0, hero.attack - hero.spread);
  const longestFight = ({ hp, damage }: Enemy): number => {
    return Math.ceil(Math.min(hp / weakestBlow, mostHp / damage));
  };
  const fights = Object.values(enemies).map(longestFight);
  return rooms + (rooms - 1) * Math.max(0, ...fights) + longestFight(boss);
}

export const smallFormat: ContentFormat<SmallContent> = {
  builtIn: CONTENT,
  schema,
  example: "boss: { hp: 120 }",
  conflicts,
};
