// The level in words, for `look`, `map` and line mode. All of it is read from the view.
import { unfrozen } from "../../../../engine/freeze.js";
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  describeOffset,
  samePoint,
  stepFrom,
} from "../../../../engine/grid.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { listed, withArticle } from "../../../../engine/text.js";
import type { Content } from "../../types.js";
import { tileOf } from "../reading.js";
import type { FloorItemView, Moment, RogueView } from "../view.js";
import { examineCreature, examineGround, examineItem } from "./examine.js";
import { describeInventory, nameWithCount } from "./items.js";
import {
  creaturesByThreat,
  itemsInSight,
  knownStairs,
  landmarksIn,
  stairsName,
  terrainIn,
  terrainInSight,
} from "./places.js";
import { describePursuer } from "./pursuit.js";
import { describeRune, describeRunestoneUnderfoot } from "./runestones.js";
import { describeAscent, describeClimb, describeDescent, describeStake } from "./stakes.js";
import { TERRAIN } from "./terrain.js";
import { tombHolding, warnOfGuards } from "./tombs.js";

export function itemsUnderfoot(view: RogueView): FloorItemView[] {
  return unfrozen(view.items).filter((item) => samePoint(item, view.player));
}

/** Each step asks, and frames share their list of items. */
const tilesWith = memoByIdentity((items: RogueView["items"]) => unfrozen(items).map(tileOf));

/** An item never hides the stairs that it lies on. */
export function itemsToDraw(view: RogueView): FloorItemView[] {
  return view.items.filter((item) => !"<>".includes(terrainIn(view, item)));
}

export function describeTerrainUnderfoot(view: RogueView, content: Content): string[] {
  const terrain = terrainIn(view, view.player);
  const stairs = stairsName(view, terrain);
  if (stairs) {
    const stakes =
      terrain === ">"
        ? [
            ...describeDescent(view, content),
            ...(view.depth > 1 && view.depth === view.deepest
              ? [describeClimb(view, content)]
              : []),
          ]
        : describeAscent(view, content);
    return [`${stairs} are here.`, ...stakes];
  }
  if (view.runestone && samePoint(view.runestone, view.player)) {
    return [describeRunestoneUnderfoot(view.runestone)];
  }
  return terrain === "_" ? [`A shrine is here. ${TERRAIN[terrain]?.rule}`] : [];
}

export function describeItemsUnderfoot(view: RogueView): string[] {
  if (!tilesWith(view.items).includes(tileOf(view.player))) {
    return [];
  }
  const items = itemsUnderfoot(view);
  const counts = new Map<string, number>();
  for (const { name } of items) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].map(([name, count]) => withArticle(nameWithCount({ name, count })));
  const tomb = tombHolding(view, view.player);
  return [`You see ${listed(names)} here.`, ...(tomb ? warnOfGuards(tomb) : [])];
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
  // A prize is told with its tomb.
  const items = itemsInSight(view)
    .filter((item) => !tombHolding(view, item))
    .map((item) => examineItem(view, item));
  const places = [...landmarksIn(view), ...terrainInSight(view)];
  const terrain = places.map((at) => examineGround(view, at));
  const stairs = knownStairs(view).map((at) => {
    const isLit = view.visible.includes(tileOf(at));
    const where = `${describeOffset(view.player, at)}${isLit ? "" : ", out of sight"}`;
    return `${stairsName(view, terrainIn(view, at))}: ${where}.`;
  });
  return [
    ...(creatures.length === 0 ? ["No creature is in sight."] : []),
    ...view.pursuers.map(describePursuer),
    ...[...creatures, ...items, ...terrain].map((sentences) => sentences.join(" ")),
    ...stairs,
    describeOpenWays(view),
  ];
}

/** The pack and the runes, and what a treasure puts at stake. */
export function describeBelongings(view: RogueView): string[] {
  return [
    ...describeInventory(view),
    ...view.runes.map((rune) => `Rune: ${describeRune(rune)}`),
    ...(view.stake > view.player.xp ? [describeStake(view)] : []),
    ...view.pursuers.map(describePursuer),
  ];
}

/** The known part of the level, as the full screen draws it. */
export function describeMap(view: RogueView): string[] {
  const rows = view.map.map((row) => [...row]);
  const items = itemsToDraw(view);
  const guards = view.tombs.flatMap((tomb) => tomb.guards);
  for (const { x, y, glyph } of [
    ...guards,
    ...items,
    ...view.creatures,
    { ...view.player, glyph: "@" },
  ]) {
    rows[y]?.splice(x, 1, glyph);
  }
  return rows.map((row) => row.join("").trimEnd()).filter((row) => row !== "");
}
