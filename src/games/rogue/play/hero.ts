// What a frame says of the player.

import { counted } from "../../../engine/text.js";
import type { Span } from "../../../kit/play/tones.js";
import { CONDITION_NAMES, type Condition } from "../frame/conditions.js";
import type { RogueEvent } from "../frame/events.js";
import { LIGHT_RADIUS } from "../frame/terrain.js";
import type { RogueView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { TERRAIN } from "../frame/wording/terrain.js";
import { conditionTone } from "./appearance.js";

export function conditionsOn({ player }: RogueView): { condition: Condition; turns: number }[] {
  return CONDITION_NAMES.flatMap((condition) => {
    const turns = player.conditions[condition];
    return turns ? [{ condition, turns }] : [];
  });
}

/** A practice game has not walked the levels above, and so cannot count their steps. */
export function describeWayOut({ stepsToExit, depth }: RogueView, isWordy: boolean): string {
  if (stepsToExit === null) {
    return `${isWordy ? counted(depth, "level") : depth} up`;
  }
  return isWordy ? counted(stepsToExit, "step") : String(stepsToExit);
}

export function describeHunt({ trial }: RogueView): string {
  return trial ? "Hunted" : "Hunted: no regeneration";
}

/** All that lies on the player, in a word or two each. */
export function statesOf(view: RogueView): Span[] {
  const states = conditionsOn(view).map(({ condition, turns }): Span => {
    return [`${condition} ${turns}`, conditionTone(condition)];
  });
  if (view.hunted) {
    states.unshift([describeHunt(view), "warning"]);
  }
  if (view.gloating > 0) {
    states.push([`hunters gloat ${view.gloating}`, "good"]);
  }
  if (view.lightRadius < LIGHT_RADIUS) {
    states.push(["light dimmed", "warning"]);
  }
  return states;
}

/** Each once, in the order of the pack. */
export function cursesOn({ inventory }: RogueView): string[] {
  return [...new Set(inventory.flatMap(({ curse }) => curse ?? []))];
}

/** The player hides the tile that they stand on, so a screen names it if it has a rule. */
export function terrainUnderfoot(view: RogueView): string | undefined {
  return TERRAIN[terrainIn(view, view.player)]?.name;
}

export function canHeal({ inventory, player }: RogueView): boolean {
  return inventory.some(({ heals }) => heals) && !player.conditions.withered;
}

export function isWound(event: RogueEvent): boolean {
  return "target" in event && event.target === "player";
}
