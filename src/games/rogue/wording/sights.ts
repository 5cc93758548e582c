// The level in words, for `look`, `map` and line mode. All of it is read from the view.
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Point,
  samePoint,
  stepFrom,
} from "../../../engine/grid.js";
import { capitalized, listed, withArticle } from "../../../engine/text.js";
import { ruleOf } from "../creatures/traits.js";
import type { CreatureView, FloorItemView, RogueView } from "../frame.js";
import { GRID } from "../terrain.js";
import type { Content } from "../types.js";
import { aCreature } from "./creatures.js";
import { nameWithCount } from "./items.js";
import { describeMood, describeOffset, nearestFirst, stairsName, terrainIn } from "./places.js";
import { describeDescent } from "./stakes.js";
import { TERRAIN } from "./terrain.js";

export { describeMood, describeOffset, nearestFirst, terrainIn };

export function itemsUnderfoot(view: RogueView): FloorItemView[] {
  return view.items.filter((item) => samePoint(item, view.player));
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
  const counts = new Map<string, number>();
  for (const { name } of itemsUnderfoot(view)) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].map(([name, count]) => withArticle(nameWithCount({ name, count })));
  return names.length > 0 ? [`You see ${listed(names)} here.`] : [];
}

export function describeOpenWays(view: RogueView): string {
  const open = DIRECTIONS.filter(
    (way) => !"#: ".includes(terrainIn(view, stepFrom(view.player, way))),
  );
  const names = open.map((way) => DIRECTION_NAMES[way]);
  return `You can go ${listed(names, "or")}.`;
}

export function describeSights(view: RogueView): string[] {
  const { player } = view;
  const isVisible = ({ x, y }: Point): boolean => view.visible.includes(GRID.tileAt(x, y));
  const creatures = nearestFirst(player, view.creatures).map((creature) => {
    return describeCreature(view, creature);
  });
  const items = nearestFirst(player, view.items.filter(isVisible)).map((item) => {
    const what = capitalized(withArticle(item.name));
    return `${what} (${item.kind === "other" ? "no use" : item.kind}): ${describeOffset(player, item)}.`;
  });
  const stairs = knownStairs(view).map(({ name, at }) => {
    return `${name}: ${describeOffset(player, at)}${isVisible(at) ? "" : ", out of sight"}.`;
  });
  const company = creatures.length > 0 ? creatures : ["No creature is in sight."];
  return [...company, ...items, ...stairs, describeOpenWays(view)];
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

function describeCreature(view: RogueView, creature: CreatureView): string {
  const { player } = view;
  const { hp, maxHp, xp, description } = creature;
  const dealt = `You hit it for ${creature.damageFromYou}`;
  const taken = `, and it hits you for ${creature.damageToYou}`;
  return [
    `${capitalized(aCreature(creature))}, ${describeMood(creature)}:`,
    `${describeOffset(player, creature)}.`,
    `It has ${hp} of ${maxHp} hp, and is worth ${xp} experience.`,
    `${dealt}${creature.hostile ? taken : ""}.`,
    ...creature.traits.map(ruleOf),
    description,
  ].join(" ");
}

function knownStairs(view: RogueView): { name: string; at: Point }[] {
  const tiles = view.map.join("");
  return ["<", ">"].flatMap((glyph) => {
    const name = stairsName(view, glyph);
    const tile = tiles.indexOf(glyph);
    return name && tile >= 0 ? [{ name, at: GRID.pointOf(tile) }] : [];
  });
}
