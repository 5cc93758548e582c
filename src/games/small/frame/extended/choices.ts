// Ways to read a choice.
import type { Choice, ExtendedView } from "./view.js";

export function isOpen(choice: Choice): boolean {
  return choice.lacks === undefined;
}

/** Nothing, if the hero is sure to live through the choice. */
export function perilOf(choice: Choice, view: ExtendedView): string | undefined {
  const { deals, takes, changes, risk } = choice;
  const hp = view.hero.hp + (changes?.hp ?? 0);
  if (isSureKill(choice, view) || (takes?.max ?? risk?.damage ?? 0) < hp) {
    return undefined;
  }
  const mayKillFirst = (deals?.max ?? 0) >= (view.enemy?.hp ?? 1);
  return (takes?.min ?? 0) >= hp && !mayKillFirst ? "certain death" : "you may die";
}

export function isSureKill({ deals }: Choice, { enemy }: ExtendedView): boolean {
  return deals !== undefined && enemy !== null && deals.min >= enemy.hp;
}
