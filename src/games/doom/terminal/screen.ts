import type { Seen } from "../../../kit/start.js";
import type { GameScreen, Past } from "../../../kit/terminal/front-end.js";
import { DoomScreen } from "./draw.js";
import { DoomEnding } from "./ending.js";

export function createScreen(game: Seen<"doom">, past: Past<"doom">): GameScreen<"doom"> {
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
