import { doomFrontEnd } from "../../games/doom/web/index.js";
import { rogueFrontEnd } from "../../games/rogue/web/index.js";
import { smallFrontEnd } from "../../games/small/web/index.js";
import type { GameId } from "../../kit/start.js";
import type { FrontEnd } from "../../kit/web/front-end.js";

export const FRONT_ENDS: { readonly [Id in GameId]: FrontEnd<Id> } = {
  rogue: rogueFrontEnd,
  doom: doomFrontEnd,
  small: smallFrontEnd,
};
