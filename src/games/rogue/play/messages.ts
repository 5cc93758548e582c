// A frame's text, each sentence in the tone of the event that it tells.

import type { Frame, Setup } from "../../../engine/game.js";
import type { Span, Tone } from "../../../kit/play/tones.js";
import type { RogueEvent } from "../frame/events.js";
import { describe } from "../frame/wording/events.js";
import type { Rogue } from "../types.js";
import { isWound } from "./hero.js";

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
  steal: "bad",
  death: "bad",
  levelUp: "exit",
  heal: "good",
};

/** The words are the frame's own, since a recording may come from a version that worded things otherwise. */
export function messagesOf(frame: Frame<Rogue>, setup: Setup<Rogue>): Span[] {
  const { events, view, turn, text } = frame;
  const tones = events.flatMap((event) => {
    const tone = isWound(event) ? "bad" : (TONES[event.type] ?? "plain");
    return describe(event, { setup, view, turn }).map(() => tone);
  });
  const areInStep = tones.length === text.length;
  return text.map((line, index) => [line, (areInStep && tones[index]) || "plain"]);
}
