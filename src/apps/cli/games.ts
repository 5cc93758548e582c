import { rowOf } from "../../engine/game.js";
import { doomInTerminal } from "../../games/doom/terminal/commands.js";
import { rogueInTerminal } from "../../games/rogue/terminal/commands.js";
import { smallInTerminal } from "../../games/small/terminal/commands.js";
import { registerGames } from "../../kit/games.js";
import type { FrontEnd, TerminalGame } from "../../kit/terminal/front-end.js";

/** In the order of the main menu. */
export const GAMES: readonly TerminalGame[] = [rogueInTerminal, doomInTerminal, smallInTerminal];

registerGames(GAMES.map(({ game }) => game));

export function loadFrontEnd(id: string): Promise<FrontEnd> {
  return rowOf(Object.fromEntries(GAMES.map((each) => [each.game.id, each])), id).loadFrontEnd();
}
