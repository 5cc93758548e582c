// All that the player can learn of one creature, item or tile. Each gives a title, then the facts.
import type { Point } from "../../../../engine/grid.js";
import { describeOffset } from "../../../../engine/grid.js";
import { capitalized, counted, withArticle } from "../../../../engine/text.js";
import { ruleOf } from "../../rules/creatures/traits.js";
import type { Content } from "../../types.js";
import { blowsToDie, blowsToSlay, turnsToDie } from "../forecast.js";
import { marks, wornOf } from "../reading.js";
import type { CreatureView, FloorItemView, IntentView, ItemFacts, RogueView } from "../view.js";
import { aCreature, INTENTS } from "./creatures.js";
import { describeMood, stairsName, terrainIn } from "./places.js";
import { describeClimb, describeDescent, PRICES } from "./stakes.js";
import { TERRAIN } from "./terrain.js";

const PLAIN_TERRAIN: Readonly<Record<string, string>> = { "#": "A wall", ".": "Bare floor" };

export function examineCreature(view: RogueView, creature: CreatureView): string[] {
  const { hp, maxHp, xp, intent } = creature;
  const where = describeOffset(view.player, creature);
  return [
    `${capitalized(aCreature(creature))}, ${describeMood(creature)}: ${where}.`,
    intent ? `It ${INTENTS[intent.type].sign}. ${describeIntent(view, intent)}` : "",
    `It has ${hp} of ${maxHp} hp, and is worth ${xp} experience.`,
    ...describeOdds(view, creature),
    ...creature.traits.map(ruleOf),
    creature.description,
  ].filter((line) => line !== "");
}

/** Whether what it has announced would catch the player, and the answer to it. */
export function describeIntent({ player }: RogueView, intent: IntentView): string {
  const { answer } = INTENTS[intent.type];
  const [mark] = intent.tiles;
  if (!mark) {
    return answer;
  }
  if (intent.type === "summon" || intent.type === "blink") {
    return `The mark is ${describeOffset(player, mark)}. ${answer}`;
  }
  const harm = intent.type === "web" ? "catch you" : `hit you for ${intent.damage}`;
  return marks(intent, player)
    ? `It will ${harm} if you stay. ${answer}`
    : "It will miss you where you stand.";
}

/** The damage each way, and the blows to kill and to be killed. */
export function describeOdds({ player }: RogueView, creature: CreatureView): string[] {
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
  const blows = blowsToDie(player, creature);
  const turns = turnsToDie(player, creature);
  const rage = turns < blows ? `: only ${counted(turns, "turn")}, if you fight and it rages` : "";
  return [
    dealt,
    `It hits you for ${damageToYou}, and kills you in ${counted(blows, "blow")}${rage}.`,
  ];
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

function describeAscent({ depth, player, wrath }: RogueView, content: Content): string[] {
  return depth === 1
    ? [`Climb them, and the game ends with a score of ${player.xp}.`]
    : [`They lead to depth ${depth - 1}.`, describeClimb(content, wrath)];
}
