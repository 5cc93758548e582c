import type { Frame, Setup } from "../../engine/game.js";
import type { Seen, Step } from "../../engine/run.js";
import type { Rogue } from "../../games/rogue/types.js";
import { MessageLog } from "./log.js";
import { messagesOf } from "./messages.js";
import { Story } from "./story.js";

/** All that a screen keeps of a game's frames: the latest, their messages and their story. */
export class Journal {
  readonly setup: Setup<Rogue>;
  readonly log = new MessageLog();
  readonly story = new Story();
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
  }

  /** A message of the screen's own. */
  note(text: string): void {
    this.log.add([text]);
  }
}
