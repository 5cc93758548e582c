// What scores, replays and simulations need to know of a game.
import type { Frame, GameTypes, Setup } from "../../engine/game.js";
import type { Seen } from "../../engine/run.js";

export interface Fate {
  /** `id` is the one in the content. */
  readonly killer?: { readonly id: string; readonly name: string } | undefined;
  /** The level where the game ended, the deepest reached, and the turns since that was left. */
  readonly depth?: Depth | undefined;
  /** In a game that can be lost by walking out of it. */
  readonly turnedBack?: boolean;
  /** The name of a win that has one. */
  readonly victory?: string | undefined;
}

interface Depth {
  readonly last: number;
  readonly deepest: number;
  /** In a game that has a way back up. */
  readonly climbTurns?: number;
}

interface Terms {
  readonly hero?: string;
  readonly oaths?: number;
  readonly hardship?: string;
}

/** A game leaves out what it has nothing to say of. */
export interface ScoreFacts<T extends GameTypes = GameTypes> {
  /** What the game calls a level. */
  readonly levelName?: string;
  level?(frame: Frame<T>): number | undefined;
  fate?(game: Seen<T>): Fate;
  /** The killer as a sentence names it, where that is not its name in `fate`. */
  culprit?(game: Seen<T>): string | undefined;
  /** Scores are compared only within one of these. */
  variant?(setup: Setup<T>): string;
  /** The options behind the variant, for programs that read scores. */
  terms?(setup: Setup<T>): Terms;
  /** The variant in which everyone has the same seed, so that it does not count as chosen. */
  readonly dailyVariant?: string;
  /** The variant that plays the same under every rules version. */
  readonly lastingVariant?: string;
  isEasier?(setup: Setup<T>): boolean;
  /** What tables call a file of the player's own, where it is not "changed content". */
  readonly ownContentName?: string;
  /** Where an option has a bot play. */
  builtInBot?(setup: Setup<T>): string | undefined;
  /** Whether a lost game that ends with this command was walked out of. Older scores do not say. */
  turnsBack?(command: string): boolean;
}
