import type { Seen } from "../../../start.js";
import { Journal } from "../../../ui/rogue/journal.js";
import type { Past, Spectacle } from "../../front.js";
import { drawWatched } from "./draw.js";
import { endingOf } from "./ending.js";

export function spectacle(game: Seen<"rogue">, past: Past<"rogue">): Spectacle<"rogue"> {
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
