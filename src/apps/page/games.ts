import { doomFrontEnd } from "../../games/doom/web/index.js";
import { rogueFrontEnd } from "../../games/rogue/web/index.js";
import { smallFrontEnd } from "../../games/small/web/index.js";
import { gameIds, gameOf, registerGames } from "../../kit/games.js";
import type { FrontEnd } from "../../kit/web/front-end.js";

/** In the order of the home screen. */
const FRONT_ENDS: readonly FrontEnd[] = [rogueFrontEnd, doomFrontEnd, smallFrontEnd];

registerGames(FRONT_ENDS.map(({ game }) => game));

/** Throws a BarrowError if there is none. */
export function frontEndOf(id: string): FrontEnd {
  return FRONT_ENDS[gameIds().indexOf(gameOf(id).id)] as FrontEnd;
}
