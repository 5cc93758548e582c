// The level in words, for `look`, `map` and line mode. All of it is read from the view.
import { unfrozen } from "../../../../engine/freeze.js";
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  describeOffset,
  samePoint,
  stepFrom,
} from "../../../../engine/grid.js";
import { listed, withArticle } from "../../../../engine/text.js";
import type { Content } from "../../types.js";
import { tileOf } from "../reading.js";
import type { FloorItemView, Moment, RogueView } from "../view.js";
import { examineCreature, examineGround, examineItem } from "./examine.js";
import { nameWithCount } from "./items.js";
import {
  creaturesByThreat,
  itemsInSight,
  knownStairs,
  stairsName,
  terrainIn,
  terrainInSight,
} from "./places.js";
import { describeDescent } from "./stakes.js";
import { TERRAIN } from "./terrain.js";

export function itemsUnderfoot(view: RogueView): FloorItemView[] {
  return unfrozen(view.items).filter((item) => samePoint(item, view.player));
}

/** An item never hides the stairs that it lies on. */
export function itemsToDraw(view: RogueView): FloorItemView[] {
  return view.items.filter((item) => !"<>".includes(terrainIn(view, item)));
}

export function describeTerrainUnderfoot(view: RogueView, content: Content): string[] {
  const terrain = terrainIn(view, view.player);
  const stairs = stairsName(view, terrain);
  if (stairs) {
    return [`${stairs} are here.`, ...(terrain === ">" ? describeDescent(view, content) : [])];
  }
  return terrain === "_" ? [`A shrine is here. ${TERRAIN[terrain]?.rule}`] : [];
}

export function describeItemsUnderfoot(view: RogueView): string[] {
  const items = itemsUnderfoot(view);
  if (items.length === 0) {
    return [];
  }
  const counts = new Map<string, number>();
  for (const { name } of items) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].map(([name, count]) => withArticle(nameWithCount({ name, count })));
  return [`You see ${listed(names)} here.`];
}

export function describeOpenWays(view: RogueView): string {
  const open = DIRECTIONS.filter(
    (way) => !"#: ".includes(terrainIn(view, stepFrom(view.player, way))),
  );
  const names = open.map((way) => DIRECTION_NAMES[way]);
  return `You can go ${listed(names, "or")}.`;
}

/** A line for each thing in sight, threats first. */
export function describeSights(moment: Moment): string[] {
  const { view } = moment;
  const creatures = creaturesByThreat(view).map((creature) => examineCreature(moment, creature));
  const items = itemsInSight(view).map((item) => examineItem(view, item));
  const terrain = terrainInSight(view).map((at) => examineGround(view, at));
  const stairs = knownStairs(view).map((at) => {
    const isLit = view.visible.includes(tileOf(at));
    const where = `${describeOffset(view.player, at)}${isLit ? "" : ", out of sight"}`;
    return `${stairsName(view, terrainIn(view, at))}: ${where}.`;
  });
  return [
    ...(creatures.length === 0 ? ["No creature is in sight."] : []),
    ...[...creatures, ...items, ...terrain].map((sentences) => sentences.join(" ")),
    ...stairs,
    describeOpenWays(view),
  ];
}

/** The known part of the level, as the full screen draws it. */
export function describeMap(view: RogueView): string[] {
  const rows = view.map.map((row) => [...row]);
  const items = itemsToDraw(view);
  for (const { x, y, glyph } of [...items, ...view.creatures, { ...view.player, glyph: "@" }]) {
    rows[y]?.splice(x, 1, glyph);
  }
  return rows.map((row) => row.join("").trimEnd()).filter((row) => row !== "");
}
