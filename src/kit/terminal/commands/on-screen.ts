// What the commands do on the full screen. It is a quarter of the command's code, so it loads on demand.

import { FRONT_ENDS } from "../../../apps/cli/games.js";
import { runMainMenu } from "../../../apps/cli/main-menu.js";
import { findSaves, setupIn } from "../../files/saves.js";
import type { Recording } from "../../recordings/recording.js";
import type { GameId } from "../../start.js";
import { playGames } from "../play-games.js";
import { replay } from "../replay/replay.js";
import { chooseSave, type OpenedSave, withContent } from "../saved-games.js";
import { takeOverTerminal } from "../screen/take-over.js";
import type { Terminal } from "../screen/terminal.js";
import type { Request } from "./request.js";
import { loadSettings } from "./settings.js";
import { contradictionOf } from "./stored.js";

export { chooseGame } from "../../../games/doom/terminal/choose-game.js";
export { chooseMapOnScreen } from "../../../games/doom/terminal/choose-map.js";

export async function openMainMenu(): Promise<void> {
  await takeOverTerminal(await loadSettings(), runMainMenu);
}

/** Gives why the recording stops before the end of its game, if it does. */
export async function replayOnScreen(recording: Recording): Promise<string | undefined> {
  return takeOverTerminal(await loadSettings(), (terminal) => replay(terminal, recording));
}

export async function playOnScreen<Id extends GameId>(request: Request<Id>): Promise<void> {
  const settings = await loadSettings(request.flags.keys);
  await takeOverTerminal(settings, (terminal) => play(terminal, request));
}

async function play<Id extends GameId>(terminal: Terminal, request: Request<Id>): Promise<void> {
  const { id, source, playOptions } = request;
  const chosen =
    playOptions.saveFile || playOptions.autopilot ? "new" : await offerSaves(terminal, request);
  if (!chosen) {
    return;
  }
  const opened = chosen === "new" ? undefined : chosen;
  const saveFile = opened?.saveFile ?? playOptions.saveFile;
  const game = opened?.saved ?? ("run" in source ? source : await source.onScreen(terminal));
  if (
    game &&
    (await playGames(terminal, FRONT_ENDS[id], game, { ...playOptions, saveFile })) === "menu"
  ) {
    await runMainMenu(terminal);
  }
}

/** Of the saves in the home folder, those that the same flags could have begun. */
async function offerSaves<Id extends GameId>(
  terminal: Terminal,
  { id, given }: Request<Id>,
): Promise<OpenedSave<Id> | "new" | undefined> {
  const hasOptions = Object.values(given).some((value) => value !== undefined);
  const saves = findSaves(id).filter(({ file, wasInUse }) => {
    const setup = hasOptions && setupIn(file);
    return !wasInUse && !(setup && contradictionOf(given, setup));
  });
  return chooseSave(terminal, saves.map(withContent), id);
}
