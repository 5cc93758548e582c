import { doomFrontEnd } from "../../games/doom/terminal/index.js";
import { rogueFrontEnd } from "../../games/rogue/terminal/index.js";
import { smallFrontEnd } from "../../games/small/terminal/index.js";
import type { GameId } from "../../kit/start.js";
import type { FrontEnd } from "../../kit/terminal/front-end.js";

/** In the order of the main menu. */
export const FRONT_ENDS: { readonly [Id in GameId]: FrontEnd<Id> } = {
  rogue: rogueFrontEnd,
  doom: doomFrontEnd,
  small: smallFrontEnd,
};
