import type { FrontEnd } from "../../../kit/terminal/front-end.js";
import { chooseGame } from "./choose-game.js";
import { plain } from "./plain.js";
import { play } from "./play.js";
import { createScreen } from "./screen.js";

export const doomFrontEnd: FrontEnd<"doom"> = {
  id: "doom",
  plain,
  choose: chooseGame,
  play,
  createScreen,
};
