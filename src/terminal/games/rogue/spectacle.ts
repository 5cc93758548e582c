import type { Run } from "../../../start.js";
import { MessageLog } from "../../../ui/rogue/log.js";
import type { Spectacle } from "../../front.js";
import { drawLevel, drawMessages } from "./draw.js";
import { endingOf } from "./ending.js";

export function spectacle(run: Run<"rogue">): Spectacle<"rogue"> {
  const log = new MessageLog();
  log.add(run.frame.text);
  return {
    usualSpeed: 20,
    show: (_command, frame) => log.add(frame.text),
    draw(canvas) {
      drawLevel(canvas, run.frame.view, run.setup.seed);
      drawMessages(canvas, run.frame.view, log, [["… ", "faint"]]);
    },
    ending: () => endingOf(run),
  };
}
