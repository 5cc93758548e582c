// What a person at a terminal is told on leaving a game.
import type { ClosingState } from "../files/file-store.js";
import { isInHome } from "../files/saves.js";
import { asPath, printFlag } from "../text/flags.js";

export const SAVING_HELP = "The game is saved as you go. Ctrl-C leaves it, to continue later.";

/** `command` starts the game in the same mode. */
export function howToContinue(command: string, { savedIn, isLost }: ClosingState): string[] {
  if (!savedIn) {
    return isLost ? ["The game could not be saved."] : [];
  }
  const flag = isInHome(savedIn)
    ? "--continue"
    : printFlag(["save", asPath(savedIn.name)], process.platform);
  const state = isLost
    ? "The latest turns could not be saved. To go on from the last good save"
    : "The game is saved. To go on with it";
  return [`${state}: ${command} ${flag}`];
}

export function asWarnings(troubles: readonly string[]): string[] {
  return troubles.map((line) => `barrow: warning: ${line}`);
}
