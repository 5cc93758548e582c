import type { CommandLine, UnknownCommand } from "../../../engine/command-line.js";
import { freeze } from "../../../engine/freeze.js";
import { type Direction, readDirection } from "../../../engine/grid.js";

export type DoomCommand =
  | { type: (typeof ONE_WORD_COMMANDS)[number] }
  | { type: "move"; direction: Direction }
  | UnknownCommand;

export const COMMANDS: readonly string[] = freeze([
  "HELLO",
  "GOLD",
  "MOVE N",
  "MOVE E",
  "MOVE S",
  "MOVE W",
  "PICKUP",
  "LOOK",
  "QUIT",
]);

const ONE_WORD_COMMANDS = ["hello", "gold", "pickup", "look", "quit"] as const;

export function parse({ words, tooLong }: CommandLine): DoomCommand {
  const [verb, argument] = words;
  const type = ONE_WORD_COMMANDS.find((command) => command === verb);
  if (type && words.length === 1) {
    return { type };
  }
  const direction = readDirection(argument);
  if (verb === "move" && direction && words.length === 2) {
    return { type: "move", direction };
  }
  return { type: "unknownCommand", tooLong };
}

export function moveCommand(direction: Direction): string {
  return `MOVE ${direction.toUpperCase()}`;
}
