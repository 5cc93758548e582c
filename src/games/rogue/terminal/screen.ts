import type { Seen } from "../../../engine/run.js";
import type { GameScreen, Past } from "../../../kit/terminal/front-end.js";
import { Journal } from "../play/journal.js";
import type { Rogue } from "../types.js";
import { drawWatched } from "./draw.js";
import { endingOf } from "./ending.js";

export function createScreen(game: Seen<Rogue>, past: Past<Rogue>): GameScreen<Rogue> {
  const journal = new Journal(game, past);
  return {
    usualSpeed: 20,
    show: ({ frame }) => journal.record(frame),
    draw(canvas) {
      drawWatched(canvas, journal);
    },
    ending: () => endingOf(journal),
  };
}
