// All that the player can learn of one creature, item or tile. Each gives a title, then the facts.
import { describeOffset, type Point } from "../../../../engine/grid.js";
import { capitalized, withArticle } from "../../../../engine/text.js";
import { ruleOf } from "../../rules/creatures/traits.js";
import type { Content } from "../../types.js";
import { wornOf } from "../reading.js";
import type { CreatureView, FloorItemView, ItemFacts, Moment, RogueView } from "../view.js";
import { aCreature, INTENTS } from "./creatures.js";
import { describeFight, describeIntent } from "./fights.js";
import { describeMood, stairsName, terrainIn } from "./places.js";
import { describeClimb, describeDescent, PRICES } from "./stakes.js";
import { TERRAIN } from "./terrain.js";

const PLAIN_TERRAIN: Readonly<Record<string, string>> = { "#": "A wall", ".": "Bare floor" };

export function examineCreature(moment: Moment, creature: CreatureView): string[] {
  const { view } = moment;
  const hasAllies = creature.hostile && view.creatures.some((it) => it !== creature && it.hunting);
  const { hp, maxHp, xp, intent } = creature;
  const where = describeOffset(view.player, creature);
  return [
    `${capitalized(aCreature(creature))}, ${describeMood(creature)}: ${where}.`,
    intent ? `It ${INTENTS[intent.type].sign}. ${describeIntent(moment, creature, intent)}` : "",
    `It has ${hp} of ${maxHp} hp, and is worth ${xp} experience.`,
    ...describeFight(moment, creature),
    hasAllies ? "The others that hunt you come on top of that." : "",
    ...creature.traits.map(ruleOf),
    creature.description,
  ].filter((line) => line !== "");
}

/** For one on the floor or in the pack. */
export function examineItem(view: RogueView, item: ItemFacts | FloorItemView): string[] {
  const isLying = "x" in item;
  const where = isLying ? `: ${describeOffset(view.player, item)}` : "";
  return [
    `${capitalized(withArticle(item.name))}${where}.`,
    item.rule,
    ...compareWithEquipped(view, item),
    ...(isLying && item.price ? [`Its vault's price is ${PRICES[item.price]}.`] : []),
    item.description,
  ].filter((line) => line !== "");
}

function compareWithEquipped(view: RogueView, item: ItemFacts): string[] {
  const worn = wornOf(view, item.kind);
  if (!worn || worn === item) {
    return [];
  }
  const figure = item.kind === "weapon" ? "attack" : "defense";
  const gain = (item[figure] ?? 0) - (worn[figure] ?? 0);
  const amount =
    gain === 0
      ? `the same ${figure} as`
      : `${Math.abs(gain)} ${gain > 0 ? "more" : "less"} ${figure} than`;
  return [`It gives ${amount} your ${worn.name}.`];
}

export function examineTerrain(view: RogueView, content: Content, point: Point): string[] {
  const glyph = terrainIn(view, point);
  const stairs = stairsName(view, glyph);
  if (!stairs) {
    return examineGround(view, point);
  }
  const stakes = glyph === ">" ? describeDescent(view, content) : describeAscent(view, content);
  return [`${stairs}: ${describeOffset(view.player, point)}.`, ...stakes];
}

/** Any terrain but the stairs. */
export function examineGround(view: RogueView, point: Point): string[] {
  const glyph = terrainIn(view, point);
  const where = describeOffset(view.player, point);
  const facts = TERRAIN[glyph];
  return facts
    ? [`${capitalized(facts.name)}: ${where}.`, facts.rule]
    : [`${PLAIN_TERRAIN[glyph] ?? "Unexplored"}: ${where}.`];
}

function describeAscent(view: RogueView, content: Content): string[] {
  const { depth, stake } = view;
  return depth === 1
    ? [`Climb them, and the game ends with a score of ${stake}.`]
    : [`They lead to depth ${depth - 1}.`, describeClimb(view, content)];
}
