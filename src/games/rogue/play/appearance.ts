// The tones and tags by which any screen tells things apart.

import type { Span, Tone } from "../../../kit/play/tones.js";
import { AILMENTS, type Condition } from "../frame/conditions.js";
import type { CreatureView, ItemFacts, OwnLook, RogueView } from "../frame/view.js";
import { INTENTS } from "../frame/wording/creatures.js";
import type { Content } from "../types.js";

const TERRAIN_TONES: Readonly<Record<string, Tone>> = {
  "#": "wall",
  ".": "floor",
  "<": "exit",
  ">": "exit",
  "+": "door",
  '"': "grass",
  "~": "water",
  ":": "chasm",
  "^": "hazard",
  "=": "hazard",
  _: "shrine",
  "&": "rune",
  ";": "key",
};

export function creatureTone({ hostile, hunting, elite }: CreatureView): Tone {
  if (elite) {
    return hunting ? "huntingElite" : "elite";
  }
  if (!hostile) {
    return "passive";
  }
  return hunting ? "hunting" : "hostile";
}

export function itemTone({ worth }: ItemFacts): Tone {
  return worth === undefined ? "item" : "gold";
}

export function creatureGlyph(creature: CreatureView): Span {
  return [creature.glyph, creatureTone(creature), creature.color];
}

export function itemGlyph(item: ItemFacts): Span {
  return [item.glyph, itemTone(item), item.color];
}

export function styleLook({ styles }: Content, { style }: RogueView): OwnLook {
  return styles[style] ?? {};
}

export function conditionTone(condition: Condition): Tone {
  return AILMENTS.includes(condition) ? "bad" : "good";
}

/** A word or two for what it is doing. */
export function doingOf({ intent, mood, hostile }: CreatureView): Span {
  if (intent) {
    return [INTENTS[intent.type].tag, "bad"];
  }
  if (mood === "wandering") {
    return [hostile ? "unaware" : "harmless", "faint"];
  }
  return [mood, mood === "hunting" ? "warning" : "faint"];
}

export function litTerrain(terrain: string): Span {
  return [terrain === "." ? "·" : terrain, TERRAIN_TONES[terrain] ?? "plain"];
}
