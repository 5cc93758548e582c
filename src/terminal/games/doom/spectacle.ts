import type { Seen } from "../../../start.js";
import type { Past, Spectacle } from "../../front.js";
import { DoomScreen } from "./draw.js";
import { DoomEnding } from "./ending.js";

export function spectacle(game: Seen<"doom">, past: Past<"doom">): Spectacle<"doom"> {
  const screen = new DoomScreen(game);
  for (const step of past) {
    screen.show(step);
  }
  return {
    usualSpeed: 5,
    show: (step) => screen.show(step),
    draw: (canvas) => screen.draw(canvas),
    ending: () => new DoomEnding(game),
  };
}
