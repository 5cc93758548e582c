// What the player sees, in the order in which it deserves their attention.
import { type Point, samePoint } from "../../engine/grid.js";
import type { CreatureView, FloorItemView, RogueView } from "../../games/rogue/frame.js";
import { GRID } from "../../games/rogue/terrain.js";
import { nearestFirst, terrainIn } from "../../games/rogue/wording/sights.js";
import { TERRAIN } from "../../games/rogue/wording/terrain.js";

/** Hunters, then other foes, then the harmless; of each, the nearest first. */
export function creaturesByThreat({ player, creatures }: RogueView): CreatureView[] {
  const threat = ({ hostile, hunting }: CreatureView): number => Number(hostile) + Number(hunting);
  return nearestFirst(player, creatures).sort((a, b) => threat(b) - threat(a));
}

export function itemsInSight({ player, items, visible }: RogueView): FloorItemView[] {
  const lit = items.filter(({ x, y }) => visible.includes(GRID.tileAt(x, y)));
  return nearestFirst(player, lit);
}

/** The nearest tile of each terrain that has a rule. */
export function terrainInSight(view: RogueView): Point[] {
  const notable = view.visible
    .map((tile) => GRID.pointOf(tile))
    .filter((at) => TERRAIN[terrainIn(view, at)]);
  const nearest = new Map<string, Point>();
  for (const at of nearestFirst(view.player, notable)) {
    const glyph = terrainIn(view, at);
    nearest.set(glyph, nearest.get(glyph) ?? at);
  }
  return [...nearest.values()];
}

/** Those whose announced attack will land on this tile. */
export function aimingAt({ creatures }: RogueView, at: Point): CreatureView[] {
  return creatures.filter(({ intent }) => intent?.tiles.some((tile) => samePoint(tile, at)));
}
