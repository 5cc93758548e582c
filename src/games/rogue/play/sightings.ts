// What is worth noticing in a view: threats, and finds.
import { describeOffset } from "../../../engine/grid.js";
import { withArticle } from "../../../engine/text.js";
import { isAwakeFoe, tileOf } from "../frame/reading.js";
import { isGear, MIMIC_TELL, worthOf } from "../frame/rulebook.js";
import type {
  CreatureView,
  FloorItemView,
  Pursuer,
  RogueView,
  RunestoneView,
  TombView,
} from "../frame/view.js";
import { nearestFirst } from "../frame/wording/places.js";
import { tombHolding, tombSealedAt } from "../frame/wording/tombs.js";

/** A harmless creature counts only while it has announced something, as a shriek. */
export function isThreat(creature: CreatureView): boolean {
  return isAwakeFoe(creature) || creature.intent !== undefined;
}

/** Nearest first. */
export function threatsIn(view: RogueView): CreatureView[] {
  return nearestFirst(view.player, view.creatures.filter(isThreat));
}

/** Steps enough to see him coming, and to choose the ground. */
export const KING_IS_NEAR = 15;

export function nearPursuer({ pursuers }: RogueView): Pursuer | undefined {
  return pursuers.find(({ stepsBehind }) => stepsBehind <= KING_IS_NEAR);
}

export function tombsNewlySeen(before: RogueView, now: RogueView): TombView[] {
  return now.tombs.filter((tomb) => !tombSealedAt(before, tomb));
}

export function runestoneNewlySeen(before: RogueView, now: RogueView): RunestoneView | null {
  return before.runestone ? null : now.runestone;
}

/** To take it has a price, a curse or a bite, so only the player may. */
export function isChoice(item: FloorItemView): boolean {
  return item.price !== undefined || item.worth !== undefined || isBreathing(item);
}

/** A trinket is not. Gear is, if it has a better figure than any of its kind in the pack, or a rule that none has. */
export function isWorthFetching({ inventory }: RogueView, item: FloorItemView): boolean {
  if (item.kind === "other") {
    return false;
  }
  const rivals = inventory.filter(({ kind }) => isGear(kind) && kind === item.kind);
  const isNew = (trait: string): boolean => !rivals.some(({ traits }) => traits?.includes(trait));
  return rivals.every((rival) => worthOf(item) > worthOf(rival)) || (item.traits ?? []).some(isNew);
}

/** A prize is no find of its own: it is told with its tomb. */
export function itemsNewlySeen(before: RogueView, now: RogueView): FloorItemView[] {
  if (now.items === before.items) {
    return [];
  }
  const fresh = now.items.filter((item) => {
    const isOld = before.items.some(
      (old) => old.type === item.type && tileOf(old) === tileOf(item),
    );
    return !isOld && !tombHolding(now, item);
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
