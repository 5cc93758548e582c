// A king on a new level: in his tomb, with a snare left on his level and on the one above.
import { rowOf } from "../../../../engine/game.js";
import { pick } from "../../../../engine/random.js";
import { KING_MARK } from "../../content/drawing.js";
import { createCreature, type SpawnSource } from "../creatures/spawn.js";
import { createItem, createTreasure } from "../depth.js";
import { floorOf } from "../levels/furnish.js";
import type { Layout } from "../levels/layout.js";
import { lyingAt } from "../levels/stock.js";
import { stockTomb } from "../levels/tomb-stock.js";
import type { TombSite } from "../levels/tombs.js";
import type { FloorItem, Tomb } from "../state.js";
import { crown } from "./phases.js";

export function buryKing(
  source: SpawnSource,
  site: TombSite,
  type: string,
): { tomb: Tomb; items: FloorItem[] } {
  const { content, depth } = source;
  const prize = createTreasure(content, rowOf(content.kings, type).prize, depth);
  const { tomb, items } = stockTomb(source, site, [prize]);
  const at = site.marks.find(({ mark }) => mark === KING_MARK)?.at ?? site.seal;
  const king = crown(content, createCreature(content, type, depth, at));
  return { tomb: Object.assign(tomb, { guards: [king, ...tomb.guards] }), items };
}

/** One, on floor where nothing else lies, unless the content has none. */
export function leaveSnare(
  { random, content, depth }: SpawnSource,
  layout: Layout,
  taken: readonly { readonly at: number }[],
): FloorItem[] {
  const type = Object.keys(content.items).find((id) => content.items[id]?.effect === "snare");
  const covered = new Set(taken.map(({ at }) => at));
  const floor = floorOf(layout).filter((tile) => !covered.has(tile));
  return type === undefined || floor.length === 0
    ? []
    : [lyingAt(pick(random, floor), createItem(content, type, depth))];
}
