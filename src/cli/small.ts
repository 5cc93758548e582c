import type { Command } from "commander";
import { smallFront } from "../terminal/games/small/index.js";
import { addGameCommand, type PlayFlags, play, settled } from "./play.js";

export function addSmallCommand(program: Command): void {
  addGameCommand(program, "small").action((flags: PlayFlags) => {
    return play(smallFront, flags, settled<"small">({}));
  });
}
