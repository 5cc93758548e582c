import type { Frame, Setup } from "../../../engine/game.js";
import type { Seen, Step } from "../../../engine/run.js";
import type { Rogue } from "../types.js";
import { Drops } from "./drops.js";
import type { Stop } from "./errands/errand.js";
import { MessageLog } from "./log.js";
import { messagesOf } from "./messages.js";
import { Story } from "./story.js";

const FRESH_ENTRIES = 20;

/** All that a screen keeps of a game's frames: the latest, their messages, their story and what was dropped. */
export class Journal {
  readonly setup: Setup<Rogue>;
  readonly log = new MessageLog();
  readonly story = new Story();
  readonly drops = new Drops();
  frame: Frame<Rogue>;

  /** `past` leads up to the present frame, and includes it. */
  constructor({ setup, frame }: Seen<Rogue>, past: Iterable<Step<Rogue>>) {
    this.setup = setup;
    for (const step of past) {
      this.record(step.frame);
    }
    this.frame = frame;
  }

  record(frame: Frame<Rogue>): void {
    this.frame = frame;
    this.log.addInTones(messagesOf(frame, this.setup));
    this.story.read(frame);
    this.drops.note(frame);
  }

  /** A message of the screen's own. */
  note(text: string): void {
    this.log.add([text]);
  }

  /** Tells why an errand that set out from the frame `before` has stopped. */
  noteStop({ cause, line }: Stop, before: Frame<Rogue>): void {
    if (line === undefined) {
      return;
    }
    // In a long flight it would crowd out the blows.
    const isStale =
      cause === "knownThreat" && this.log.all.slice(-FRESH_ENTRIES).join().includes(line);
    if (this.frame === before) {
      this.note(line);
    } else if (!isStale) {
      // Why it stopped must not push the last step's news into the past.
      this.log.append(line);
    }
  }
}
