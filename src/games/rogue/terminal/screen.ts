import type { Seen } from "../../../kit/start.js";
import type { GameScreen, Past } from "../../../kit/terminal/front-end.js";
import { Journal } from "../play/journal.js";
import { drawWatched } from "./draw.js";
import { endingOf } from "./ending.js";

export function createScreen(game: Seen<"rogue">, past: Past<"rogue">): GameScreen<"rogue"> {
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
