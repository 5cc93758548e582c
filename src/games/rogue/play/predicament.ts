// What a screen should press on the player now: dangers, forecasts, and what there is to do here.

import { capitalized, counted } from "../../../engine/text.js";
import { healthTone, type Span } from "../../../kit/play/tones.js";
import { attacksLanding, dangerOf } from "../frame/forecast.js";
import type { CreatureView, Moment, RogueView } from "../frame/view.js";
import { answerTo, describeCost, summarizeFight } from "../frame/wording/fights.js";
import { terrainIn } from "../frame/wording/places.js";
import { itemsUnderfoot } from "../frame/wording/sights.js";
import { canHeal } from "./hero.js";
import type { Action } from "./keys.js";
import { canTemper, isUpgrade } from "./preview.js";
import { runesOffered } from "./runes.js";
import { tombUnderfoot } from "./tombs.js";

interface Peril {
  /** For a turn that can kill, or else an announced attack. */
  readonly alarm?: "DEADLY" | "DANGER";
  readonly text: string;
}

type Offer = readonly [action: Action, meaning: string];

export function perilOf(moment: Moment): Peril | undefined {
  const { hp } = moment.view.player;
  const danger = dangerOf(moment);
  const [attack] = attacksLanding(moment).sort((a, b) => a.turns - b.turns || b.most - a.most);
  const isDeadly = danger.most >= hp && hp > 0;
  if (!attack && !isDeadly) {
    // In a trial that is the usual state of things.
    return isDying(moment) && !moment.view.trial ? { text: "Near death!" } : undefined;
  }
  const late = attack && attack.turns > 1 && !isDeadly ? attack : undefined;
  const cost = late ?? danger;
  const what = cost.most > 0 ? `${capitalized(describeCost(cost))} damage` : "A web";
  const when = late ? ` in ${counted(late.turns, "turn")}` : "";
  const answer = attack ? ` ${answerTo(moment, attack.foe, attack.type)}` : "";
  return {
    alarm: cost.most >= hp ? "DEADLY" : "DANGER",
    text: `${what} lands here${when}.${answer}`,
  };
}

/** Badly hurt, or two such turns from death. */
function isDying(moment: Moment): boolean {
  const { hp, maxHp } = moment.view.player;
  return healthTone(hp, maxHp) === "bad" || hp <= 2 * dangerOf(moment).most;
}

/** What is worth doing on this spot, the most pressing first. */
export function offersHere(moment: Moment): Offer[] {
  const healing: Offer[] = canHeal(moment.view) && isDying(moment) ? [["use", "heal"]] : [];
  return [...healing, ...offersUnderfoot(moment.view)];
}

export function offersUnderfoot(view: RogueView): Offer[] {
  const terrain = terrainIn(view, view.player);
  const offers = [
    ["pickup", tombUnderfoot(view) ? "rob the tomb" : "pick up", itemsUnderfoot(view).length > 0],
    ["runes", "learn a rune", runesOffered(view) !== undefined],
    ["equip", "equip", view.inventory.some((stack) => isUpgrade(view, stack))],
    ["temper", "temper", view.inventory.some((stack) => canTemper(view, stack))],
    ["down", "descend", terrain === ">"],
    [
      "up",
      view.depth === 1 || view.trial ? "leave" : "climb",
      terrain === "<" && !view.trial?.left,
    ],
    ["pray", "pray", terrain === "_"],
  ] as const;
  return offers.filter(([, , applies]) => applies).map(([action, meaning]) => [action, meaning]);
}

export function forecastsOf(moment: Moment, creature: CreatureView, isWordy: boolean): Span[] {
  const { dealt, taken, advice, isGrave } = summarizeFight(moment, creature, isWordy);
  const lines: Span[] = [
    [dealt, "plain"],
    [taken ?? "", isGrave ? "bad" : "plain"],
    [advice ?? "", "warning"],
  ];
  return lines.filter(([text]) => text !== "");
}
