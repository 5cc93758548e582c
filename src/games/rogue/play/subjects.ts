// All that can be examined, in the order in which the look key steps through it.

import type { Point } from "../../../engine/grid.js";
import type { RogueView } from "../frame/view.js";
import { examineCreature, examineItem, examineTerrain } from "../frame/wording/examine.js";
import {
  creaturesByThreat,
  itemsInSight,
  knownStairs,
  terrainIn,
  terrainInSight,
} from "../frame/wording/places.js";
import type { Content } from "../types.js";

export interface Subject extends Point {
  readonly glyph: string;
  /** A title, then the facts. */
  readonly text: readonly string[];
}

/** The stairs count even when they are only remembered. */
export function subjectsIn(view: RogueView, content: Content): Subject[] {
  const places = [...terrainInSight(view), ...knownStairs(view).reverse()];
  return [
    ...creaturesByThreat(view).map((it) => ({ ...it, text: examineCreature(view, it) })),
    ...itemsInSight(view).map((it) => ({ ...it, text: examineItem(view, it) })),
    ...places.map((at) => {
      return { ...at, glyph: terrainIn(view, at), text: examineTerrain(view, content, at) };
    }),
  ];
}
