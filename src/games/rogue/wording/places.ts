// Where things are and how they stand, in a few words.
import { type Point, stepsApart } from "../../../engine/grid.js";
import type { CreatureView, RogueView } from "../frame.js";

export function terrainIn(view: RogueView, { x, y }: Point): string {
  return view.map[y]?.[x] ?? " ";
}

/** As in "3 north, 2 east". */
export function describeOffset(from: Point, to: Point): string {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const parts: string[] = [];
  if (dy !== 0) {
    parts.push(`${Math.abs(dy)} ${dy < 0 ? "north" : "south"}`);
  }
  if (dx !== 0) {
    parts.push(`${Math.abs(dx)} ${dx < 0 ? "west" : "east"}`);
  }
  return parts.join(", ") || "here";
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

export function stairsName({ depth }: RogueView, terrain: string): string | undefined {
  if (terrain === "<") {
    return depth === 1 ? "The stairs out of the barrow" : "The stairs up";
  }
  return terrain === ">" ? "The stairs down" : undefined;
}
