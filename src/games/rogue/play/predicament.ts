// What a screen should press on the player now: dangers, forecasts, and what there is to do here.

import { stepsApart } from "../../../engine/grid.js";
import { counted } from "../../../engine/text.js";
import type { Span } from "../../../kit/play/tones.js";
import { healthTone } from "../../../kit/play/tones.js";
import { blowsToSlay, turnsToDie } from "../frame/forecast.js";
import type { CreatureView, RogueView } from "../frame/view.js";
import { INTENTS } from "../frame/wording/creatures.js";
import { terrainIn } from "../frame/wording/places.js";
import { itemsUnderfoot } from "../frame/wording/sights.js";
import { isRaging } from "../rules/creatures/traits.js";
import { canHeal } from "./hero.js";
import type { Action } from "./keys.js";
import { attacksOn, damageOf } from "./marks.js";
import { isUpgrade } from "./preview.js";

/** So few turns from death, the figure is an alarm. */
const FEW_TURNS = 3;

interface Peril {
  /** Only for an announced attack. */
  readonly alarm?: "DEADLY" | "DANGER";
  readonly text: string;
}

export function perilOf(view: RogueView): Peril | undefined {
  const attacks = attacksOn(view, view.player);
  const [first] = attacks;
  if (!first) {
    return isDying(view) ? { text: "Near death!" } : undefined;
  }
  const damage = damageOf(attacks);
  const cost = damage > 0 ? `${damage} damage lands here` : "A web lands here";
  return {
    alarm: damage >= view.player.hp ? "DEADLY" : "DANGER",
    text: `${cost}. ${INTENTS[first.type].answer}`,
  };
}

/** Badly hurt, or two rounds from death against the hunters at hand. */
function isDying({ player, creatures }: RogueView): boolean {
  const round = creatures
    .filter((creature) => creature.hunting && stepsApart(creature, player) <= 2)
    .reduce((sum, foe) => sum + foe.damageToYou * (isRaging(foe) ? 2 : 1), 0);
  return healthTone(player.hp, player.maxHp) === "bad" || player.hp <= 2 * round;
}

/** What is worth doing on this spot, the most pressing first. */
export function offersHere(view: RogueView): (readonly [action: Action, meaning: string])[] {
  const terrain = terrainIn(view, view.player);
  const offers = [
    ["use", "heal", isDying(view) && canHeal(view)],
    ["pickup", "pick up", itemsUnderfoot(view).length > 0],
    ["equip", "equip", view.inventory.some((stack) => isUpgrade(view, stack))],
    ["down", "descend", terrain === ">"],
    ["up", view.depth === 1 ? "leave" : "climb", terrain === "<"],
    ["pray", "pray", terrain === "_"],
  ] as const;
  return offers.filter(([, , applies]) => applies).map(([action, meaning]) => [action, meaning]);
}

export function forecastsOf(
  { player }: RogueView,
  creature: CreatureView,
  isWordy: boolean,
): Span[] {
  const { damageFromYou, damageToYou } = creature;
  const amount = (count: number, unit: string): string => {
    return isWordy ? counted(count, unit) : String(count);
  };
  const toSlay = blowsToSlay(creature);
  const slain = Number.isFinite(toSlay)
    ? `slay it in ${amount(toSlay, "blow")}`
    : "it outheals you";
  const dealt: Span = [`You hit ${damageFromYou}: ${slain}`, "plain"];
  if (damageToYou === 0 || player.hp === 0) {
    return [dealt];
  }
  const toDie = turnsToDie(player, creature);
  const tone = toDie <= Math.max(FEW_TURNS, toSlay) ? "bad" : "plain";
  return [dealt, [`It hits ${damageToYou}: you die in ${amount(toDie, "turn")}`, tone]];
}
