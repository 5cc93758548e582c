import type { Run } from "../../../start.js";
import type { Spectacle } from "../../front.js";
import { DoomScreen } from "./draw.js";
import { DoomEnding } from "./ending.js";

export function spectacle(run: Run<"doom">): Spectacle<"doom"> {
  const screen = new DoomScreen(run);
  return {
    usualSpeed: 5,
    show: (command, frame) => screen.showTurn(command, frame),
    draw: (canvas) => screen.draw(canvas),
    ending: () => new DoomEnding(run),
  };
}
