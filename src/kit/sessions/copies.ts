// A game is one game wherever its save is copied: in tabs, in files, in the page and the terminal.
import type { Recording } from "../recordings/recording.js";
import type { Score } from "../scores/score.js";
import { libraryMetadata, type SaveMetadata } from "./metadata.js";
import type { SavedGame } from "./saved-game.js";

/** A copy that is older than this many resumes is no longer known for an earlier one. */
const MOST_RESUMES = 1000;

/** Of one recording against another. */
export type Relation = "same" | "ahead" | "behind" | "apart";

export interface Seeded {
  readonly game: string;
  readonly seed: string;
}

/** The library's saves have no id, so theirs comes from what they hold. */
export function metadataOf({ position, metadata }: SavedGame): SaveMetadata {
  return metadata ?? libraryMetadata((position >>> 0).toString(36));
}

/** It remembers this position, so that a copy which stays here is known to have been superseded. */
export function resumedMetadata(saved: SavedGame): SaveMetadata {
  const metadata = metadataOf(saved);
  const positions = new Set(metadata.resumedAt).add(saved.position);
  return { ...metadata, resumedAt: [...positions].slice(-MOST_RESUMES) };
}

/** Whether `later` is where `earlier` is, or has gone on from there. If so, it holds all that was played. */
export function follows(later: SavedGame, earlier: SavedGame): boolean {
  const { id, resumedAt = [] } = resumedMetadata(later);
  return id === metadataOf(earlier).id && resumedAt.includes(earlier.position);
}

export function relationOf(ours: Recording, theirs: Recording): Relation {
  const others = theirs.entries();
  for (const entry of ours.entries()) {
    const other = others.next();
    if (other.value !== entry) {
      return other.done ? "ahead" : "apart";
    }
  }
  return others.next().done ? "same" : "behind";
}

/** Copies do, so this spares opening the rest to find their ids. */
export function hasSeedOf(other: Seeded, { game, seed }: Seeded): boolean {
  return other.game === game && other.seed === seed;
}

/**
 * How a game counts, given the scores that its copies have left. With the same result it is one of those.
 * With another it is new, and ranked apart.
 */
export function countOnce(score: Score, ofCopies: readonly Score[]): Score {
  const resultOf = ({ status, score, turns, depth, cause }: Score): string => {
    return JSON.stringify([status, score, turns, depth, cause]);
  };
  const counted = ofCopies.find((each) => resultOf(each) === resultOf(score));
  return counted ?? (ofCopies.length > 0 ? { ...score, marks: [...score.marks, "copy"] } : score);
}
