// The words that go beside the map.

import type { Frame } from "../../engine/game.js";
import type { Seen } from "../../engine/run.js";
import { capitalized, counted } from "../../engine/text.js";
import { patchAt } from "../../games/doom/chart.js";
import { HUNTERS } from "../../games/doom/hunters/index.js";
import { EXIT, GOLD } from "../../games/doom/map/map.js";
import type { Doom } from "../../games/doom/types.js";
import { hunterCalled } from "../../games/doom/wording.js";
import type { Span } from "../tones.js";

const UNDERFOOT: Readonly<Record<string, Span>> = {
  [GOLD]: ["You stand on gold.", "gold"],
  [EXIT]: ["You stand on an exit.", "exit"],
};

/** What the P hides, and how old the last sighting is. */
export function captionOf({ frame, setup }: Seen<Doom>): Span[] {
  const { view, turn } = frame;
  const { options } = setup;
  const notes: Span[] = [];
  const underfoot = UNDERFOOT[patchAt(view.known, view.player)];
  if (underfoot) {
    notes.push(underfoot);
  }
  const latest = view.hunters.at(-1);
  if (latest?.turn === turn) {
    notes.push([`${capitalized(hunterCalled(options))} is near!`, "bad"]);
  } else if (latest) {
    const noun = capitalized(HUNTERS[options.hunter].noun);
    notes.push([`${noun} seen ${counted(turn - latest.turn, "turn")} ago.`, "plain"]);
  }
  return notes;
}

/** The map shows what the lantern does, so its rows would only push the replies away. */
export function repliesIn({ events, text }: Frame<Doom>): readonly string[] {
  return events.some((event) => event.type === "lantern") ? text.slice(0, 1) : text;
}
