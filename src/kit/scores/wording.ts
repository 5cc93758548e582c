// Stored games in words, for any front end.

import type { Frame } from "../../engine/game.js";
import type { Seen, Step } from "../../engine/run.js";
import { counted, listed, quote, withCommas } from "../../engine/text.js";
import { factsOf, gameOf } from "../games.js";
import type { ReadError } from "../recordings/chunks.js";
import type { Gap } from "../recordings/timeline.js";
import type { Verdict } from "../recordings/verify.js";
import { hasOtherRules } from "./ranking.js";
import { MARKS, type Score } from "./score.js";

const LONGEST_VALUE = 200;
const MOST_GAPS_NAMED = 3;

/** The game's title, and then such as "depth 3, turn 1,204". */
export function describeProgress({ setup, frame }: Seen): string {
  const facts = factsOf(setup);
  const level = facts.level?.(frame);
  const variant = facts.variant?.(setup);
  return [
    gameOf(setup.game).title,
    level === undefined ? variant : `${facts.levelName} ${withCommas(level)}`,
    frame.status === "playing" ? `turn ${withCommas(frame.turn)}` : "finished",
    // Last, since a narrow list cuts the end.
    level !== undefined && variant,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Why a game is ranked apart, if it is. */
export function describeMarks(score: Score): string[] {
  const { ownContentName } = factsOf(score);
  const marks = score.marks.map((mark) => {
    return (mark === "content" && ownContentName) || (MARKS[mark] ?? mark);
  });
  return hasOtherRules(score) ? [...marks, `rules version ${score.rulesVersion}`] : marks;
}

/** The terms on which a game was played, which are those of its board. */
export function describeTerms(score: Score): string {
  const { game, variant } = score;
  const apart = describeMarks(score);
  const name = [gameOf(game).title, variant].filter(Boolean).join(": ");
  return apart.length > 0 ? `${name} (${apart.join(", ")})` : name;
}

export function describeEnd({ status, cause, turnedBack, victory }: Score): string {
  if (status === "won") {
    return victory === undefined ? "Won" : `Won: ${victory}`;
  }
  if (cause !== null) {
    return `Fell to ${cause}`;
  }
  return turnedBack ? "Turned back" : "Gave up";
}

/** Nothing, if the recording was read to the end of its game. */
export function describeShortfall(
  readError: ReadError | undefined,
  last: Pick<Frame, "turn" | "status">,
): string | undefined {
  const turn = `turn ${withCommas(last.turn)}`;
  if (readError) {
    return `${readError.message}, and plays as far as ${turn}.`;
  }
  return last.status === "playing"
    ? `this recording ends at ${turn}, before its game does: it is unfinished, or cut short.`
    : undefined;
}

export function describeGap(turn: number): string {
  return `The commands that led to turn ${withCommas(turn)} are missing, so it goes on there from a save.`;
}

/** Nothing, for a recording that has none. */
export function describeGaps(gaps: readonly Gap[]): string | undefined {
  const spans = gaps.slice(0, MOST_GAPS_NAMED).map(({ from, to }) => {
    return `from turn ${withCommas(from)} to turn ${withCommas(to)}`;
  });
  const more = gaps.length > spans.length ? [counted(gaps.length - spans.length, "more time")] : [];
  const count = gaps.length === 1 ? "a gap" : counted(gaps.length, "gap");
  return gaps.length > 0
    ? `This recording has ${count}: it skips ${listed([...spans, ...more])}, where commands are missing.`
    : undefined;
}

export function describeVerdict(verdict: Verdict): string[] {
  if (verdict.result === "other-rules") {
    return [
      `Not checked: it has rules version ${verdict.rulesVersion}, and this Barrow has version ${verdict.ours}.`,
      "It can still be watched.",
    ];
  }
  if (verdict.result !== "differs") {
    const outcome = verdict.result === "same" ? "Verified" : "Damaged, but sound at its start";
    return [
      `${outcome}: ${counted(verdict.frames, "frame")} played again, with no difference.`,
      ...verdict.gaps.map(describeGap),
    ];
  }
  const { frame, turn, command, field, recorded, played } = verdict;
  const when = command === null ? "at the start" : `after ${quote(command)}`;
  const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, LONGEST_VALUE);
  return [
    `Frame ${withCommas(frame)} differs, at turn ${withCommas(turn)}, ${when}, in ${field}:`,
    `  recorded: ${shown(recorded)}`,
    `  played:   ${shown(played)}`,
  ];
}

/** A step as line mode tells it. */
export function linesOfStep({ command, frame }: Step): string[] {
  const end = `The game is ${frame.status}, with a score of ${frame.score}.`;
  return [
    ...(command === undefined ? [] : [`> ${command}`]),
    ...frame.text,
    ...(frame.status === "playing" ? [] : [end]),
  ];
}
