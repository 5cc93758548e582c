import type { Front } from "../../front.js";
import { chooseGame } from "./choose-game.js";
import { plain } from "./plain.js";
import { play } from "./play.js";
import { spectacle } from "./spectacle.js";

export const doomFront: Front<"doom"> = { id: "doom", plain, choose: chooseGame, play, spectacle };
