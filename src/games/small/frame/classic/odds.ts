// Exact chances under the classic rules. Each function gives nothing if it would take too many steps.
import { BOSS, enemyOf } from "../../content/index.js";
import {
  Budget,
  Distribution,
  type Outcomes,
  OverBudget,
  sharesOf,
  type Tables,
} from "./distribution.js";
import type { ClassicView } from "./view.js";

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

export function oddsOf(content: Tables, steps: number): DungeonOdds | undefined {
  return within(steps, (budget) => {
    const { rooms, weights } = content.dungeon;
    const games = new Distribution(content, budget, content.hero);
    const outcomes: Outcomes[] = [];
    for (let size = 1; size <= rooms.max; size++) {
      if (size > 1) {
        games.enter(sharesOf(weights));
      }
      if (size >= rooms.min) {
        outcomes.push(games.againstBoss());
      }
    }
    const bySize = outcomes.map((outcome, index) => {
      return { rooms: rooms.min + index, ...averageOf([outcome], content) };
    });
    return { ...averageOf(outcomes, content), bySize };
  });
}

/** The chance of a win, from a game that is still on. */
export function chanceFrom(view: ClassicView, content: Tables, steps: number): number | undefined {
  return within(steps, (budget) => {
    const { rooms, room, hero, enemy } = view;
    const games = new Distribution(content, budget, hero);
    if (enemy?.type === BOSS) {
      return games.againstBoss(enemy.hp).win;
    }
    if (enemy) {
      games.finishFight(enemy);
    }
    for (const kind of rooms.slice(room + 1, -1)) {
      games.enter({ [kind]: 1 });
    }
    return games.againstBoss().win;
  });
}

function averageOf(outcomes: readonly Outcomes[], content: Tables): Odds {
  const mean = (figureOf: (outcome: Outcomes) => number): number => {
    return outcomes.reduce((sum, outcome) => sum + figureOf(outcome), 0) / outcomes.length;
  };
  return {
    win: mean((outcome) => outcome.win),
    meanScore: mean((outcome) => outcome.meanScore),
    killedBy: [...Object.keys(content.enemies), BOSS].map((id) => ({
      id,
      name: enemyOf(content, id).name,
      chance: mean((outcome) => outcome.deaths.get(id) ?? 0),
    })),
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
