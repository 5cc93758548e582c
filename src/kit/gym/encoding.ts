// What a game supplies to become a Gymnasium environment. It all works from frames, so it tells no secret.
import type { Frame, GameTypes } from "../../engine/game.js";
import type { ArraySpec, Block } from "./block.js";
import type { Vocabulary } from "./vocabulary.js";

/** How much of the map an observation has. */
export interface Framing {
  /** The side of the square around the player. It is odd. */
  readonly crop: number;
  readonly wholeMap: boolean;
}

export interface ObservedArray extends ArraySpec {
  /** If it is a grid of ids. A grid of bytes without one holds flags. */
  readonly vocabulary?: Vocabulary;
  /** If it is a table. Any further columns are spare. */
  readonly columns?: readonly { name: string; vocabulary?: Vocabulary; half?: number }[];
}

/**
 * Writes the observations of all the games of a block. With hundreds of games, most of the time goes to
 * fetching each one's objects from memory, so an encoder shares all it can and keeps little for each.
 */
export interface Encoder<T extends GameTypes = GameTypes> {
  /** Brings a game's arrays, the mask included, up to this frame, from whichever it had last. */
  observe(game: number, frame: Frame<T>): void;
  /** What an action sends in that frame. */
  commandOf(game: number, action: number): string;
  /** The reverse, for a command in any of its spellings. */
  actionOf(game: number, command: string): number | undefined;
}

export interface Encoding<T extends GameTypes = GameTypes> {
  /** A name for each. */
  readonly actions: readonly string[];
  arrays(framing: Framing): ObservedArray[];
  createEncoder(block: Block, framing: Framing): Encoder<T>;
  /** For a step of a game that was on. */
  denseReward(before: Frame<T>, after: Frame<T>): number;
}

/** 1 for each action that is worth taking. It is never all 0, which would break a masked softmax. */
export const ACTION_MASK = "action_mask";

export function observedArrays(encoding: Encoding, framing: Framing): ObservedArray[] {
  const shape = [encoding.actions.length];
  // Gymnasium samples by a mask of this type only.
  return [...encoding.arrays(framing), { name: ACTION_MASK, type: "int8", shape }];
}

export type RewardKind = "score" | "win" | "dense";

export function rewardOf(
  encoding: Encoding,
  kind: RewardKind,
  before: Frame,
  after: Frame,
): number {
  // After the end a game repeats its last frame, and a win is paid only once.
  if (before.status !== "playing") {
    return 0;
  }
  if (kind === "dense") {
    return encoding.denseReward(before, after);
  }
  if (after.status !== "won") {
    return 0;
  }
  // A Doom map may ask for no gold, and its win would pass for a loss.
  return kind === "score" ? Math.max(1, after.score) : 1;
}

/** The events of a step, without repeats. */
export function eventTypesOf({ events }: Pick<Frame, "events">): string | string[] | undefined {
  if (events.length === 1) {
    return events[0]?.type;
  }
  const types: string[] = [];
  for (const { type } of events) {
    if (!types.includes(type)) {
      types.push(type);
    }
  }
  return types;
}
