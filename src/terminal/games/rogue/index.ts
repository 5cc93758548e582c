import { dailyResult } from "../../../ui/rogue/daily.js";
import type { Front } from "../../front.js";
import { plain } from "./plain.js";
import { play } from "./play.js";
import { spectacle } from "./spectacle.js";

export const rogueFront: Front<"rogue"> = {
  id: "rogue",
  plain,
  play,
  spectacle,
  resultToShare: ({ frame, setup }) => dailyResult(frame, setup),
};
