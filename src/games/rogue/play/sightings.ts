// What is worth noticing in a view: threats, and finds.
import { describeOffset } from "../../../engine/grid.js";
import { withArticle } from "../../../engine/text.js";
import { isAwakeFoe, tileOf } from "../frame/reading.js";
import { MIMIC_TELL } from "../frame/rulebook.js";
import type { CreatureView, FloorItemView, RogueView } from "../frame/view.js";
import { nearestFirst } from "../frame/wording/places.js";

/** A harmless creature counts only while it has announced something, as a shriek. */
export function isThreat(creature: CreatureView): boolean {
  return isAwakeFoe(creature) || creature.intent !== undefined;
}

/** Nearest first. */
export function threatsIn(view: RogueView): CreatureView[] {
  return nearestFirst(view.player, view.creatures.filter(isThreat));
}

export function itemsNewlySeen(before: RogueView, now: RogueView): FloorItemView[] {
  if (now.items === before.items) {
    return [];
  }
  const fresh = now.items.filter((item) => {
    return !before.items.some((old) => old.type === item.type && tileOf(old) === tileOf(item));
  });
  return nearestFirst(now.player, fresh);
}

export function describeFind(view: RogueView, item: FloorItemView): string {
  return `You see ${locateItem(view, item)}`;
}

/** With a mimic's tell, since a listener has no other way to notice it. */
export function locateItem({ player }: RogueView, item: FloorItemView): string {
  const tell = isBreathing(item) ? ` ${MIMIC_TELL}` : "";
  return `${withArticle(item.name)}: ${describeOffset(player, item)}.${tell}`;
}

export function isBreathing(item: FloorItemView): boolean {
  return item.description.endsWith(MIMIC_TELL);
}
