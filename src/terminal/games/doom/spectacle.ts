import type { Run } from "../../../start.js";
import type { Spectacle } from "../../front.js";
import { DoomScreen } from "./draw.js";

export function spectacle(run: Run<"doom">): Spectacle<"doom"> {
  const screen = new DoomScreen(run);
  return {
    usualSpeed: 5,
    show: (command, frame) => screen.showTurn(command, frame),
    draw: (canvas) => screen.draw(canvas),
    ending: () => ({ draw: (canvas) => screen.drawEnding(canvas) }),
  };
}
