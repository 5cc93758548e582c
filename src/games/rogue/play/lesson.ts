import type { Action } from "./keys.js";

/** What a front end calls an action: a key, or a command between quotes. */
export type KeyNamer = (action: Action) => string;

export interface Lesson {
  /** As the file of hints remembers it. */
  readonly id: string;
  readonly text: string;
  /** Lessons with the same opening are told together, after it. */
  readonly opening?: string;
  /** It would be of no use a turn later. */
  readonly isUrgent?: boolean;
}

/** A lesson, and whether this is a moment for it. */
export type Occasion = readonly [id: string, applies: boolean, text: string];

export function lessonsDue(occasions: readonly Occasion[], isUrgent = false): Lesson[] {
  return occasions.filter(([, applies]) => applies).map(([id, , text]) => ({ id, text, isUrgent }));
}
