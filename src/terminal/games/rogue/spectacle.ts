import type { Run } from "../../../start.js";
import { Journal } from "../../../ui/rogue/journal.js";
import type { Spectacle } from "../../front.js";
import { drawLevel } from "./draw.js";
import { endingOf } from "./ending.js";
import { drawMessages } from "./messages.js";

export function spectacle(run: Run<"rogue">): Spectacle<"rogue"> {
  const journal = new Journal(run);
  return {
    usualSpeed: 20,
    show: (_command, frame) => journal.record(frame),
    draw(canvas) {
      const layout = drawLevel(canvas, journal);
      drawMessages(canvas, layout.log, journal.frame.view, journal.log, [["… ", "faint"]]);
    },
    ending: () => endingOf(journal),
  };
}
