// What a trial is, and the content that it is played with.
import type { Frozen } from "../../../../engine/freeze.js";
import { readDrawing, TERRAIN_MARKS } from "../drawing.js";

export const GOALS = ["slay", "escape", "rob"] as const;

export type Goal = (typeof GOALS)[number];

export const HERO_MARK = "@";
/** All that needs no entry in a trial's legend. */
export const TRIAL_MARKS = `${TERRAIN_MARKS}<&;${HERO_MARK}`;

/** A figure that is left out is that of the content's `player`. */
export interface TrialHero {
  hp?: number | undefined;
  /** For a hero who starts hurt. */
  maxHp?: number | undefined;
  attack?: number | undefined;
  defense?: number | undefined;
  items: string[];
  runes: string[];
}

export interface Trial {
  name: string;
  hint: string;
  goal: Goal;
  /** What its creatures and items have grown to. */
  depth: number;
  /** It is lost if it is not won in so many. */
  turns?: number | undefined;
  /** The fewest turns that win it, as its maker states them. */
  par?: number | undefined;
  style?: string | undefined;
  hero: TrialHero;
  /** What its runestones offer. */
  runestone: string[];
  legend: Record<string, string[]>;
  map: string;
}

/** One character of a drawing. */
export interface Cell {
  readonly mark: string;
  readonly x: number;
  readonly y: number;
}

/** All of its drawing but the rock, in reading order. */
export function openCellsOf({ map }: Pick<Frozen<Trial>, "map">): Cell[] {
  return readDrawing(map).flatMap((row, y) => {
    return row.flatMap((mark, x) => (mark === "#" ? [] : { mark, x, y }));
  });
}

/** The smallest rectangle that holds them. */
export function boundsOf(
  cells: readonly Cell[],
): Record<"left" | "top" | "width" | "height", number> {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}
