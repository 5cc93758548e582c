import type { GameId } from "../../start.js";
import { doomFront } from "./doom/index.js";
import type { Front } from "./front.js";
import { rogueFront } from "./rogue/index.js";
import { smallFront } from "./small/index.js";

export const FRONTS: { readonly [Id in GameId]: Front<Id> } = {
  rogue: rogueFront,
  doom: doomFront,
  small: smallFront,
};
