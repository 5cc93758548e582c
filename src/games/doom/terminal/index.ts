import type { FrontEnd } from "../../../kit/terminal/front-end.js";
import type { Doom } from "../types.js";
import { chooseGame } from "./choose-game.js";
import { plain } from "./line-mode.js";
import { createScreen, play } from "./play.js";

export const doomFrontEnd: FrontEnd<Doom> = { plain, choose: chooseGame, play, createScreen };
