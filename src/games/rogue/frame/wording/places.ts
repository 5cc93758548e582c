// Where things are and how they stand, in a few words.
import { type Point, stepsApart } from "../../../../engine/grid.js";
import { isAwakeFoe, tileOf } from "../reading.js";
import { GRID } from "../terrain.js";
import type { CreatureView, FloorItemView, RogueView } from "../view.js";
import { TERRAIN } from "./terrain.js";

export function terrainIn(view: RogueView, { x, y }: Point): string {
  return view.map[y]?.[x] ?? " ";
}

export function nearestFirst<T extends Point>(from: Point, things: readonly T[]): T[] {
  return things.toSorted((a, b) => stepsApart(from, a) - stepsApart(from, b));
}

export function describeMood({ hostile, mood }: CreatureView): string {
  if (mood === "wandering") {
    return hostile ? "unaware of you" : "harmless";
  }
  return mood === "hunting" ? "hunting you" : mood;
}

export function stairsName({ depth, trial }: RogueView, terrain: string): string | undefined {
  if (terrain === "<") {
    return depth === 1 && !trial ? "The stairs out of the barrow" : "The stairs up";
  }
  return terrain === ">" ? "The stairs down" : undefined;
}

/** Hunters, then other foes, then sleepers and the harmless; of each, the nearest first. */
export function creaturesByThreat({ player, creatures }: RogueView): CreatureView[] {
  const threat = (creature: CreatureView): number => {
    return Number(isAwakeFoe(creature)) + Number(creature.hunting);
  };
  return nearestFirst(player, creatures).sort((a, b) => threat(b) - threat(a));
}

export function itemsInSight({ player, items, visible }: RogueView): FloorItemView[] {
  const lit = items.filter((item) => visible.includes(tileOf(item)));
  return nearestFirst(player, lit);
}

/** Tombs and the runestone, nearest first. They are kept in mind when out of sight. */
export function landmarksIn({ player, tombs, runestone }: RogueView): Point[] {
  const places = [...tombs, ...(runestone ? [runestone] : [])];
  return nearestFirst(player, places).map(({ x, y }) => ({ x, y }));
}

/** The nearest tile of each terrain that has a rule, but for the landmarks. */
export function terrainInSight(view: RogueView): Point[] {
  const landmarks = landmarksIn(view).map(tileOf);
  const notable = view.visible
    .filter((tile) => !landmarks.includes(tile))
    .map((tile) => GRID.pointOf(tile))
    .filter((at) => TERRAIN[terrainIn(view, at)]);
  const nearest = new Map<string, Point>();
  for (const at of nearestFirst(view.player, notable)) {
    const glyph = terrainIn(view, at);
    nearest.set(glyph, nearest.get(glyph) ?? at);
  }
  return [...nearest.values()];
}

/** The stairs that the player has seen on this level: those up first. */
export function knownStairs(view: RogueView): Point[] {
  const tiles = view.map.join("");
  const found = ["<", ">"].map((glyph) => tiles.indexOf(glyph));
  return found.filter((tile) => tile >= 0).map((tile) => GRID.pointOf(tile));
}
