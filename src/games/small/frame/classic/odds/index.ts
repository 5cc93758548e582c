// Exact chances under the classic rules. Each function gives nothing if it would take too many steps.
import { BOSS, enemyOf } from "../../../content/index.js";
import type { ClassicView } from "../types.js";
import { Budget, OverBudget } from "./budget.js";
import { type Content, type Ends, sharesOf, Walk } from "./walk.js";

/** These names are public, through `barrow odds small --json`. */
export interface Odds {
  readonly win: number;
  /** Over all games, so a loss counts as 0. */
  readonly meanScore: number;
  /** In the order of the content, and the boss last. With `win`, the chances add up to 1. */
  readonly killedBy: readonly { id: string; name: string; chance: number }[];
}

export interface DungeonOdds extends Odds {
  /** Each size is as likely as the next. */
  readonly bySize: readonly (Odds & { readonly rooms: number })[];
}

export function oddsOf(content: Content, steps: number): DungeonOdds | undefined {
  return within(steps, (budget) => {
    const { rooms, weights } = content.dungeon;
    const walk = new Walk(content, budget, content.hero);
    const ends: Ends[] = [];
    for (let size = 1; size <= rooms.max; size++) {
      if (size > 1) {
        walk.enter(sharesOf(weights));
      }
      if (size >= rooms.min) {
        ends.push(walk.againstBoss());
      }
    }
    const bySize = ends.map((end, index) => {
      return { rooms: rooms.min + index, ...averageOf([end], content) };
    });
    return { ...averageOf(ends, content), bySize };
  });
}

/** The chance of a win, from a game that is still on. */
export function chanceFrom(view: ClassicView, content: Content, steps: number): number | undefined {
  return within(steps, (budget) => {
    const { rooms, room, hero, enemy } = view;
    const walk = new Walk(content, budget, hero);
    if (enemy?.type === BOSS) {
      return walk.againstBoss(enemy.hp).win;
    }
    if (enemy) {
      walk.finishFight(enemy);
    }
    for (const kind of rooms.slice(room + 1, -1)) {
      walk.enter({ [kind]: 1 });
    }
    return walk.againstBoss().win;
  });
}

function averageOf(ends: readonly Ends[], content: Content): Odds {
  const mean = (figureOf: (end: Ends) => number): number => {
    return ends.reduce((sum, end) => sum + figureOf(end), 0) / ends.length;
  };
  return {
    win: mean((end) => end.win),
    meanScore: mean((end) => end.meanScore),
    killedBy: [...Object.keys(content.enemies), BOSS].map((id) => {
      return {
        id,
        name: enemyOf(content, id).name,
        chance: mean((end) => end.deaths.get(id) ?? 0),
      };
    }),
  };
}

function within<Answer>(steps: number, work: (budget: Budget) => Answer): Answer | undefined {
  try {
    return work(new Budget(steps));
  } catch (error) {
    if (error instanceof OverBudget) {
      return undefined;
    }
    throw error;
  }
}
