// Games are ranked only against those that were played on the same terms.

import { factsOf, gameIds, gameOf } from "../games.js";
import type { Score } from "./score.js";

/** The games of one variant, rules version and set of marks, best first. */
type Board<Entry extends Score = Score> = readonly [Entry, ...Entry[]];

/** Of each board, the rest are left to the list of recent games. */
export const BEST_SHOWN = 10;

/** For each game, the boards without marks come first. */
export function boardsOf<Entry extends Score>(scores: readonly Entry[]): Board<Entry>[] {
  const boards = new Map<string, [Entry, ...Entry[]]>();
  for (const score of scores.toSorted(bestFirst)) {
    const terms = JSON.stringify([score.game, score.variant, rankedUnder(score), score.marks]);
    const board = boards.get(terms);
    if (board) {
      board.push(score);
    } else {
      boards.set(terms, [score]);
    }
  }
  return [...boards.values()].sort(([a], [b]) => plainestFirst(a, b));
}

export function newestFirst(a: Score, b: Score): number {
  return inOrder(b.date, a.date) || inOrder(a.id, b.id);
}

export function hasOtherRules(score: Score): boolean {
  return rankedUnder(score) !== gameOf(score.game).rulesVersion;
}

/** Its rules version, or today's if its variant has not changed since. */
function rankedUnder(score: Score): number {
  return score.variant === factsOf(score).lastingVariant
    ? Math.max(score.rulesVersion, gameOf(score.game).rulesVersion)
    : score.rulesVersion;
}

/** A quick win beats a slow one of the same score, and a long fight beats a short loss. */
function bestFirst(a: Score, b: Score): number {
  return (
    b.score - a.score ||
    Number(b.status === "won") - Number(a.status === "won") ||
    (b.depth ?? 0) - (a.depth ?? 0) ||
    (a.status === "won" ? a.turns - b.turns : b.turns - a.turns) ||
    newestFirst(b, a)
  );
}

function plainestFirst(a: Score, b: Score): number {
  return (
    gameIds().indexOf(a.game) - gameIds().indexOf(b.game) ||
    a.marks.length - b.marks.length ||
    rankedUnder(b) - rankedUnder(a) ||
    inOrder(withEvenNumbers(a.variant), withEvenNumbers(b.variant)) ||
    inOrder(b.marks.join(), a.marks.join())
  );
}

/** So that 10 oaths come after 9. */
function withEvenNumbers(text: string): string {
  return text.replace(/\d+/g, (digits) => digits.padStart(4, "0"));
}

function inOrder(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
