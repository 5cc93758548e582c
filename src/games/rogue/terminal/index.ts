import type { FrontEnd } from "../../../kit/terminal/front-end.js";
import { dailyResult } from "../play/daily.js";
import type { Rogue } from "../types.js";
import { plain } from "./plain.js";
import { play } from "./play.js";
import { createScreen } from "./screen.js";

export const rogueFrontEnd: FrontEnd<Rogue> = {
  plain,
  play,
  createScreen,
  resultToShare: ({ frame, setup }) => dailyResult(frame, setup),
};
