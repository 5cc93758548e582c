// The beats so far.
import type { Frame as FrameOf } from "../../../engine/game.js";
import type { Seen, Step } from "../../../kit/start.js";
import type { Classic } from "../frame/classic/types.js";
import { chanceOfWinning } from "../play/chance.js";

/** Of a long story, only this many can be read back. */
const KEPT_BEATS = 300;

export type Beat = Seen<"small">["frame"];

/** Worked out once a beat, and only when it is drawn. */
const chances = new WeakMap<Beat, number | undefined>();

export class Tale {
  readonly game: Seen<"small">;
  beats: readonly Beat[] = [];
  /** How many have been told, with those no longer kept. */
  length = 0;
  /** The classic hero's hp has no maximum, so the bar measures against the most so far. */
  mostHp = 0;

  constructor(game: Seen<"small">, past: Iterable<Step<"small">>) {
    this.game = game;
    for (const { frame } of past) {
      this.add(frame);
    }
  }

  add(beat: Beat): void {
    this.beats = [...this.beats, beat].slice(-KEPT_BEATS);
    this.length++;
    this.mostHp = Math.max(this.mostHp, beat.view.hero.hp);
  }

  /** Under the classic rules, one a beat. Nothing, if the content is too large to work them out. */
  chances(): number[] | undefined {
    const line: number[] = [];
    for (const beat of this.beats) {
      if (!chances.has(beat)) {
        chances.set(beat, chanceOfWinning(beat as FrameOf<Classic>, this.game.setup.content));
      }
      const chance = chances.get(beat);
      if (chance === undefined) {
        return undefined;
      }
      line.push(chance);
    }
    return line;
  }
}
