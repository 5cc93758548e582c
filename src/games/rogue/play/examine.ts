// What the look key and the mouse can examine.
import { type Point, samePoint } from "../../../engine/grid.js";
import type { Moment } from "../frame/view.js";
import { examineCreature, examineItem, examineTerrain } from "../frame/wording/examine.js";
import {
  creaturesByThreat,
  itemsInSight,
  knownStairs,
  terrainIn,
  terrainInSight,
} from "../frame/wording/places.js";
import type { Content } from "../types.js";

export interface Examinable extends Point {
  readonly glyph: string;
  /** A title, then the facts. */
  readonly text: readonly string[];
}

/** In the order in which the look key steps through them. The stairs count even when they are only remembered. */
export function examinablesIn(moment: Moment, content: Content): Examinable[] {
  const { view } = moment;
  const places = [...terrainInSight(view), ...knownStairs(view).reverse()];
  return [
    ...creaturesByThreat(view).map((it) => ({ ...it, text: examineCreature(moment, it) })),
    ...itemsInSight(view).map((it) => ({ ...it, text: examineItem(view, it) })),
    ...places.map((at) => {
      return { ...at, glyph: terrainIn(view, at), text: examineTerrain(view, content, at) };
    }),
  ];
}

/** For each thing on a tile, a title and then the facts. Bare floor and wall count only if they are all. */
export function examineAt(moment: Moment, content: Content, point: Point): string[][] {
  const { view } = moment;
  const isHere = (thing: Point): boolean => samePoint(thing, point);
  const things = [
    ...view.creatures.filter(isHere).map((creature) => examineCreature(moment, creature)),
    ...view.items.filter(isHere).map((item) => examineItem(view, item)),
  ];
  const isBare = "#. ".includes(terrainIn(view, point));
  return isBare && things.length > 0 ? things : [...things, examineTerrain(view, content, point)];
}
