// How far the player has come with each feat.

import { listed } from "../../../../engine/text.js";
import { TRIALS } from "../../content/trials/index.js";
import { standingIn } from "../trials/wins.js";
import { FEATS, type Feat, partKey } from "./feats.js";
import type { PlayerProgress } from "./format.js";
import type { ProgressStore } from "./store.js";

/** More would bury the goal. */
const MOST_NAMED = 7;

export interface FeatStanding {
  readonly id: string;
  readonly name: string;
  readonly goal: string;
  readonly earned: boolean;
  /** Null for one whose last part came with a merge, until a game notes it. */
  readonly date: string | null;
  /** Of its parts or its trials. Any other feat needs 1. */
  readonly done: number;
  readonly needed: number;
  /** The names of the parts or trials that would count, and are not done. */
  readonly left: readonly string[];
}

export function featsIn(progress: PlayerProgress): FeatStanding[] {
  return Object.entries(FEATS).map(([id, feat]) => {
    const { name, goal } = feat;
    const date = progress.feats[id] ?? null;
    const parts = partsOf(id, feat, progress);
    const left = parts.filter(({ isDone }) => !isDone).map((part) => part.name);
    const needed = ("needed" in feat && feat.needed) || parts.length || 1;
    const done = parts.length - left.length;
    // A later version's new trial or hero takes no feat away.
    return date !== null || done >= needed
      ? { id, name, goal, earned: true, date, done: needed, needed, left: [] }
      : { id, name, goal, earned: false, date, done, needed, left };
  });
}

function partsOf(
  id: string,
  feat: Feat,
  { feats, trials }: PlayerProgress,
): { name: string; isDone: boolean }[] {
  if ("trials" in feat) {
    return Object.entries(TRIALS)
      .filter(([trial]) => feat.trials.includes(trial))
      .map(([trial, { name }]) => {
        const standing = standingIn(trials, trial);
        return { name, isDone: feat.isAtPar ? standing === "par" : standing !== "new" };
      });
  }
  return Object.entries("parts" in feat ? feat.parts : {}).map(([part, { name }]) => {
    return { name, isDone: partKey(id, part) in feats };
  });
}

/** Stores `more`, and the date of each feat that it completes. Gives what to tell the player of feats. */
export function earn(store: ProgressStore, more: Partial<PlayerProgress>): string[] {
  const before = featsIn(store.read());
  store.add(more);
  const after = featsIn(store.read());
  const undated = after.filter(({ earned, date }) => earned && date === null);
  if (undated.length > 0) {
    store.add({ feats: Object.fromEntries(undated.map(({ id }) => [id, store.now()])) });
  }
  return after.flatMap(({ id, name, goal, earned, done, needed }, index) => {
    const old = before[index];
    if (earned) {
      return old?.earned ? [] : [`Feat earned: ${name}. ${goal}`];
    }
    const isNearer = "parts" in (FEATS[id] ?? {}) && done !== old?.done;
    return isNearer ? [`Toward the feat ${name}: ${done} of ${needed}.`] : [];
  });
}

export function countEarned(feats: readonly FeatStanding[]): string {
  return `${feats.filter(({ earned }) => earned).length} of ${feats.length} earned`;
}

/** `day` words a stored date. Empty for a feat that has nothing to show. */
export function describeFeat(feat: FeatStanding, day: (date: string) => string): string {
  const { earned, date, done, needed, left } = feat;
  if (earned) {
    return date ? `Earned ${day(date)}.` : "Earned.";
  }
  const rest = done > 0 && left.length <= MOST_NAMED ? ` Still to do: ${listed(left)}.` : "";
  return needed > 1 ? `${done} of ${needed}.${rest}` : "";
}

export const FEAT_TERMS =
  "Nothing is locked behind a feat. None is earned by a bot, on a practice depth, or with your own content.";
