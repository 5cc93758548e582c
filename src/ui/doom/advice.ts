import { LINE_TOO_LONG } from "../../engine/command-line.js";
import type { Frame } from "../../engine/game.js";
import { patchAt, UNSEEN } from "../../games/doom/chart.js";
import { EXIT } from "../../games/doom/map/map.js";
import type { Doom, DoomView } from "../../games/doom/types.js";

export const COMMAND_LIST = "HELLO, GOLD, MOVE N (or E, S, W), PICKUP, LOOK and QUIT";

/** The replies are terse by tradition; this explains an INVALID. */
export function hintFor({ events }: Frame<Doom>): string | undefined {
  const unknown = events.find((event) => event.type === "unknownCommand");
  if (!unknown) {
    return undefined;
  }
  return unknown.tooLong ? LINE_TOO_LONG : `The commands are ${COMMAND_LIST}.`;
}

/** Why a QUIT now would lose, or might. It says nothing of a tile that the player has not seen. */
export function doubtAboutQuitting(view: DoomView, goldToWin: number): string | undefined {
  const underfoot = patchAt(view.known, view.player);
  if (underfoot !== EXIT && underfoot !== UNSEEN) {
    return "You are not on an exit, so QUIT loses the game.";
  }
  if (view.gold < goldToWin) {
    return "You do not have enough gold, so QUIT loses the game.";
  }
  if (underfoot === UNSEEN) {
    return "You have not seen this tile. Unless it is an exit, QUIT loses the game.";
  }
  return undefined;
}
