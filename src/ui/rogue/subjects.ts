// All that can be examined, in the order in which the look key steps through it.
import type { Point } from "../../engine/grid.js";
import type { RogueView } from "../../games/rogue/frame.js";
import { GRID } from "../../games/rogue/terrain.js";
import type { Content } from "../../games/rogue/types.js";
import { examineCreature, examineItem, examineTerrain } from "../../games/rogue/wording/examine.js";
import {
  creaturesByThreat,
  itemsInSight,
  terrainIn,
  terrainInSight,
} from "../../games/rogue/wording/places.js";

export interface Subject extends Point {
  readonly glyph: string;
  /** A title, then the facts. */
  readonly text: readonly string[];
}

/** The stairs count even when they are only remembered. */
export function subjectsIn(view: RogueView, content: Content): Subject[] {
  const tiles = view.map.join("");
  const stairs = [">", "<"].map((glyph) => tiles.indexOf(glyph)).filter((tile) => tile >= 0);
  const places = [...terrainInSight(view), ...stairs.map((tile) => GRID.pointOf(tile))];
  return [
    ...creaturesByThreat(view).map((it) => ({ ...it, text: examineCreature(view, it) })),
    ...itemsInSight(view).map((it) => ({ ...it, text: examineItem(view, it) })),
    ...places.map((at) => {
      return { ...at, glyph: terrainIn(view, at), text: examineTerrain(view, content, at) };
    }),
  ];
}
