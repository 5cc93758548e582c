import { type Command, InvalidArgumentError } from "commander";
import { rogueFront } from "../terminal/games/rogue/index.js";
import { addGameCommand, type PlayFlags, play, settled } from "./play.js";

export function addRogueCommand(program: Command): void {
  addGameCommand(program, "rogue")
    .option("--depth <n>", "practice: start on this level, with a hero to match", wholeNumber)
    .action((flags: PlayFlags & { depth?: number }) => {
      return play(rogueFront, flags, settled<"rogue">({ depth: flags.depth }));
    });
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) {
    throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  }
  return Number(text);
}
