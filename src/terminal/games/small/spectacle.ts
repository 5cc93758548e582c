import type { Run } from "../../../start.js";
import type { Spectacle } from "../../front.js";
import { SmallScreen } from "./draw.js";

export function spectacle(run: Run<"small">): Spectacle<"small"> {
  const screen = new SmallScreen(run);
  return {
    usualSpeed: 0.5,
    show: (_command, frame) => screen.showBeat(frame),
    draw: (canvas) => screen.draw(canvas),
    ending: () => screen.ending,
  };
}
