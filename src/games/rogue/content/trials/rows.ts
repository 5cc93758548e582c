// Fills in what a built-in trial leaves unsaid, as the reader does for a file's.
import { tidyMap } from "../drawing.js";
import type { Trial, TrialHero } from "./trial.js";

interface Draft extends Pick<Trial, "name" | "hint" | "goal" | "map" | "turns" | "style"> {
  /** A proof checks it against the solver. */
  par: number;
  depth?: number;
  hero: Partial<TrialHero>;
  runestone?: string[];
  legend: Record<string, string>;
}

export interface Chapter {
  readonly name: string;
  /** By id, in the order in which they are best played. An id is permanent once released. */
  readonly trials: Readonly<Record<string, Trial & { par: number }>>;
}

export function chapterOf(name: string, drafts: Record<string, Draft>): Chapter {
  const rows = Object.entries(drafts).map(([id, draft]) => {
    const { depth = 1, runestone = [] } = draft;
    const hero = { items: [], runes: [], ...draft.hero };
    const marks = Object.entries(draft.legend).map(([mark, thing]) => [mark, [thing]]);
    const legend = Object.fromEntries(marks);
    return [id, { ...draft, depth, hero, runestone, legend, map: tidyMap(draft.map) }];
  });
  return { name, trials: Object.fromEntries(rows) };
}
