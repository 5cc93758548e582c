import type { Frame, Setup } from "../../../engine/game.js";
import type { Seen, Step } from "../../../engine/run.js";
import type { Span, Tone } from "../../../kit/play/tones.js";
import type { RogueEvent } from "../frame/events.js";
import { describe } from "../frame/wording/events.js";
import { summarizeTerms } from "../frame/wording/terms.js";
import { describeTrial } from "../frame/wording/trials.js";
import type { Rogue } from "../types.js";
import type { Stop } from "./errands/errand.js";
import { Drops } from "./errands/explore.js";
import { isWound } from "./hero.js";
import { MessageLog } from "./log.js";
import type { Tracker } from "./progress/tracker.js";
import { Highlights } from "./summary.js";

const FRESH_ENTRIES = 20;

/** All that a screen keeps of a game's frames: the latest, their messages, their highlights and what was dropped. */
export class Journal {
  readonly setup: Setup<Rogue>;
  readonly log = new MessageLog();
  readonly highlights: Highlights;
  readonly drops = new Drops();
  /** Only a person's game has one. */
  readonly tracker: Tracker | undefined;
  frame: Frame<Rogue>;
  /** What the tracker had to tell of that frame. It is in the log too. */
  news: readonly Span[] = [];

  /** `past` leads up to the present frame, and includes it. */
  constructor({ setup, frame }: Seen<Rogue>, past: Iterable<Step<Rogue>>, tracker?: Tracker) {
    this.tracker = tracker;
    this.setup = setup;
    this.highlights = new Highlights(setup.content);
    for (const step of past) {
      this.#read(step.frame);
    }
    this.frame = frame;
    this.#logNews();
  }

  record(frame: Frame<Rogue>): void {
    this.#read(frame);
    this.#logNews();
  }

  #logNews(): void {
    this.news = this.tracker?.settle() ?? [];
    for (const [text, tone] of this.news) {
      this.log.append(text, tone);
    }
  }

  #read(frame: Frame<Rogue>): void {
    this.frame = frame;
    this.log.addInTones(messagesOf(frame, this.setup));
    this.highlights.read(frame);
    this.drops.note(frame);
    this.tracker?.read(frame);
  }

  /** As `record`, unless it has been: in the page, the run itself shows each frame to the journal. */
  catchUp(frame: Frame<Rogue>): void {
    if (frame !== this.frame) {
      this.record(frame);
    }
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

const TONES: Readonly<Partial<Record<RogueEvent["type"], Tone>>> = {
  announce: "warning",
  rising: "warning",
  wrath: "warning",
  shrieked: "warning",
  sprang: "warning",
  revived: "warning",
  light: "warning",
  condition: "strong",
  vault: "gold",
  tomb: "gold",
  graves: "warning",
  cursed: "warning",
  gloat: "good",
  phase: "warning",
  kingBelow: "gold",
  kingFollows: "warning",
  kingNears: "warning",
  kingArrives: "warning",
  kingSnared: "good",
  steal: "bad",
  death: "bad",
  levelUp: "exit",
  heal: "good",
};

/**
 * A frame's text, each sentence in the tone of its event. The words are the frame's own, since a
 * recording may come from a version that worded things otherwise.
 */
function messagesOf(frame: Frame<Rogue>, setup: Setup<Rogue>): Span[] {
  const { events, view, turn, text } = frame;
  const tones = events.flatMap((event) => {
    const tone = isWound(event) ? "bad" : (TONES[event.type] ?? "plain");
    return describe(event, { setup, view, turn }).map(() => tone);
  });
  const areInStep = tones.length === text.length;
  const messages = text.map((line, index): Span => [line, (areInStep && tones[index]) || "plain"]);
  if (events[0]?.type !== "start") {
    return messages;
  }
  // A screen states these on a card, where other news cannot push them out of sight.
  const stated = view.trial ? describeTrial(view.trial) : summarizeTerms(view);
  return messages.filter(([line]) => !stated.includes(line));
}
