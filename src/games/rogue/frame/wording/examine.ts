// All that the player can learn of one creature, item or tile. Each gives a title, then the facts.
import { describeOffset, type Point, samePoint } from "../../../../engine/grid.js";
import { capitalized, withArticle } from "../../../../engine/text.js";
import type { Content } from "../../types.js";
import { blowsToSlay } from "../blows.js";
import { wornOf } from "../reading.js";
import type { CreatureView, FloorItemView, ItemFacts, Moment, RogueView } from "../view.js";
import { aCreature, INTENTS, rulesOf } from "./creatures.js";
import { describeFight, describeIntent } from "./fights.js";
import { describeMood, stairsName, terrainIn } from "./places.js";
import { saidOf } from "./pronouns.js";
import { describeLaterPhases, describeReign } from "./pursuit.js";
import { examineRunestone } from "./runestones.js";
import { describeAscent, describeClimb, describeDescent } from "./stakes.js";
import { TERRAIN } from "./terrain.js";
import { describeBlows, describePrice, examineTomb, tombSealedAt } from "./tombs.js";

const PLAIN_TERRAIN: Readonly<Record<string, string>> = { "#": "A wall", ".": "Bare floor" };

const BRACED = "It is braced: until it strikes, no door, spear or knockback works on it.";

export function examineCreature(moment: Moment, creature: CreatureView): string[] {
  const { view } = moment;
  const hasAllies = creature.hostile && view.creatures.some((it) => it !== creature && it.hunting);
  const { hp, maxHp, xp, intent } = creature;
  const where = describeOffset(view.player, creature);
  const worth = view.trial ? "" : `, and is worth ${xp} experience`;
  return [
    `${capitalized(aCreature(creature))}, ${describeMood(creature)}: ${where}.`,
    intent
      ? `${saidOf(creature, `It ${INTENTS[intent.type].sign}.`)} ${describeIntent(moment, creature, intent)}`
      : "",
    saidOf(creature, `It has ${hp} of ${maxHp} hp${worth}.`),
    ...describeFight(moment, creature),
    hasAllies ? "The others that hunt you come on top of that." : "",
    creature.braced ? saidOf(creature, BRACED) : "",
    ...describeNature(creature),
  ].filter((line) => line !== "");
}

/** One that lies in its grave. No fight can be forecast until it has risen. */
export function examineGuard(view: RogueView, guard: CreatureView): string[] {
  const { hp, xp, damageToYou, damageFromYou } = guard;
  const harm = guard.hostile ? ` It hits you for ${damageToYou}.` : "";
  const facts = [
    "It rises when the prize is taken. Until then you can walk over it.",
    `It has ${hp} hp, and is worth ${xp} experience.`,
    `You hit it for ${damageFromYou}, and it ${describeBlows(blowsToSlay(guard))}.${harm}`,
  ];
  return [
    `${capitalized(aCreature(guard))}, ${saidOf(guard, "in its grave")}: ${describeOffset(view.player, guard)}.`,
    ...facts.map((fact) => saidOf(guard, fact)),
    ...describeNature(guard),
  ].filter((line) => line !== "");
}

function describeNature(creature: CreatureView): string[] {
  const { king, description } = creature;
  const rules = rulesOf(creature);
  return [
    ...(king ? [...describeReign(king), ...rules, ...describeLaterPhases(king)] : rules),
    description,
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
    ...(isLying ? describePrice(view, item) : []),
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
  const title = `${stairs}: ${describeOffset(view.player, point)}.`;
  if (glyph === ">") {
    return [title, ...describeDescent(view, content), describeClimb(view, content)];
  }
  const above = view.depth > 1 ? [`They lead to depth ${view.depth - 1}.`] : [];
  return [title, ...above, ...describeAscent(view, content)];
}

/** Any terrain but the stairs. */
export function examineGround(view: RogueView, point: Point): string[] {
  const tomb = tombSealedAt(view, point);
  if (tomb) {
    return examineTomb(view, tomb);
  }
  if (view.runestone && samePoint(view.runestone, point)) {
    return examineRunestone(view, view.runestone);
  }
  const glyph = terrainIn(view, point);
  const where = describeOffset(view.player, point);
  const facts = TERRAIN[glyph];
  return facts
    ? [`${capitalized(facts.name)}: ${where}.`, facts.rule]
    : [`${PLAIN_TERRAIN[glyph] ?? "Unexplored"}: ${where}.`];
}
