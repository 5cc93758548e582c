import type { Seen } from "../../../start.js";
import { Journal } from "../../../ui/rogue/journal.js";
import type { Past, Spectacle } from "../../front.js";
import { drawLevel } from "./draw.js";
import { endingOf } from "./ending.js";
import { drawMessages } from "./messages.js";

export function spectacle(game: Seen<"rogue">, past: Past<"rogue">): Spectacle<"rogue"> {
  const journal = new Journal(game, past);
  return {
    usualSpeed: 20,
    show: ({ frame }) => journal.record(frame),
    draw(canvas) {
      const layout = drawLevel(canvas, journal);
      drawMessages(canvas, layout.log, journal.frame.view, journal.log, [["… ", "faint"]]);
    },
    ending: () => endingOf(journal),
  };
}
