// All that the player can learn of one creature, item or tile. Each gives a title, then the facts.
import { type Point, samePoint } from "../../../engine/grid.js";
import { capitalized, counted, withArticle } from "../../../engine/text.js";
import { ruleOf } from "../creatures/traits.js";
import { blowsToDie, blowsToSlay } from "../forecast.js";
import type { CreatureView, FloorItemView, ItemFacts, RogueView } from "../frame.js";
import type { Content } from "../types.js";
import { aCreature, INTENTS } from "./creatures.js";
import { describeMood, describeOffset, stairsName, terrainIn } from "./places.js";
import { describeClimb, describeDescent, PRICES } from "./stakes.js";
import { TERRAIN } from "./terrain.js";

const PLAIN_TERRAIN: Readonly<Record<string, string>> = { "#": "A wall", ".": "Bare floor" };

export function examineCreature(view: RogueView, creature: CreatureView): string[] {
  const { hp, maxHp, xp } = creature;
  const where = describeOffset(view.player, creature);
  return [
    `${capitalized(aCreature(creature))}, ${describeMood(creature)}: ${where}.`,
    ...describeIntent(view, creature),
    `It has ${hp} of ${maxHp} hp, and is worth ${xp} experience.`,
    ...describeOdds(view, creature),
    ...creature.traits.map(ruleOf),
    creature.description,
  ].filter((line) => line !== "");
}

/** What it has announced, whether that would catch the player, and the answer. */
export function describeIntent({ player }: RogueView, { intent }: CreatureView): string[] {
  if (!intent) {
    return [];
  }
  const { sign, answer } = INTENTS[intent.type];
  const [mark] = intent.tiles;
  if (mark && (intent.type === "summon" || intent.type === "blink")) {
    return [`It ${sign}, and the mark is ${describeOffset(player, mark)}. ${answer}`];
  }
  if (!mark) {
    return [`It ${sign}. ${answer}`];
  }
  const cost = intent.damage > 0 ? ` for ${intent.damage}` : "";
  return intent.tiles.some((tile) => samePoint(tile, player))
    ? [`It ${sign}, and will hit you${cost} if you stay. ${answer}`]
    : [`It ${sign}, but will miss you where you stand.`];
}

function describeOdds({ player }: RogueView, creature: CreatureView): string[] {
  const { damageFromYou, damageToYou, blowsFromYou } = creature;
  const toSlay = blowsToSlay(creature);
  const outcome = Number.isFinite(toSlay)
    ? `slay it in ${counted(toSlay, "blow")}`
    : "it heals as fast as that";
  const flurry = blowsFromYou > 1 ? ` Your next attack is ${blowsFromYou} blows.` : "";
  const dealt = `You hit it for ${damageFromYou}, and ${outcome}.${flurry}`;
  if (!creature.hostile) {
    return [dealt];
  }
  const toDie = counted(blowsToDie(player, creature), "blow");
  return [dealt, `It hits you for ${damageToYou}, and kills you in ${toDie}.`];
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

function compareWithEquipped({ inventory }: RogueView, item: ItemFacts): string[] {
  const worn = inventory.find((stack) => stack.equipped && stack.kind === item.kind);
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
  const where = describeOffset(view.player, point);
  const stairs = stairsName(view, glyph);
  if (stairs) {
    const stakes = glyph === ">" ? describeDescent(view, content) : describeAscent(view, content);
    return [`${stairs}: ${where}.`, ...stakes];
  }
  const facts = TERRAIN[glyph];
  return facts
    ? [`${capitalized(facts.name)}: ${where}.`, facts.rule]
    : [`${PLAIN_TERRAIN[glyph] ?? "Unexplored"}: ${where}.`];
}

function describeAscent({ depth, player, wrath }: RogueView, content: Content): string[] {
  return depth === 1
    ? [`Climb them, and the game ends with a score of ${player.xp}.`]
    : [`They lead to depth ${depth - 1}.`, describeClimb(content, wrath)];
}
