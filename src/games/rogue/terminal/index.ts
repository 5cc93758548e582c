import type { FrontEnd } from "../../../kit/terminal/front-end.js";
import { dailyResult } from "../play/daily.js";
import { plain } from "./plain.js";
import { play } from "./play.js";
import { createScreen } from "./screen.js";

export const rogueFrontEnd: FrontEnd<"rogue"> = {
  id: "rogue",
  plain,
  play,
  createScreen,
  resultToShare: ({ frame, setup }) => dailyResult(frame, setup),
};
