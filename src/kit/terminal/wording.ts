// What every mode words alike: commands to type, warnings and dates.
import path from "node:path";
import type { ClosingState } from "../files/file-store.js";
import { isInHome } from "../files/saves.js";
import { asPath, printFlag } from "../text/flags.js";
import { forShell } from "../text/shell.js";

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

export function asWarnings(errors: readonly string[]): string[] {
  return errors.map((line) => `barrow: warning: ${line}`);
}

/** How this user starts Barrow, for advice that is meant to be typed. A clone has no `barrow`. */
export function invocation(): string {
  const [, script = ""] = process.argv;
  if (path.basename(script) === "barrow.mjs") {
    const file = path.relative(process.cwd(), script).replace(/^-/, "./-");
    return `node ${forShell(file, process.platform)}`;
  }
  const isByNpx = /^["']?barrow\b/.test(process.env.npm_lifecycle_script ?? "");
  return isByNpx ? "npx barrow" : "barrow";
}

/** In the player's own time, as "2026-03-01 14:05". */
export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  const isSound = !Number.isNaN(shifted.getTime());
  return isSound ? shifted.toISOString().slice(0, 16).replace("T", " ") : "?";
}
