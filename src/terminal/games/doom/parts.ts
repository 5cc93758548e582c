// What the game's screen and its ending both draw.

import { printable } from "../../../engine/text.js";
import { EXIT, FLOOR, GOLD, WALL } from "../../../games/doom/map/map.js";
import type { Seen } from "../../../start.js";
import type { Span } from "../../../ui/tones.js";
import type { Canvas } from "../../screen/canvas.js";
import { drawSeed } from "../../screen/parts.js";
import { clip } from "../../screen/text.js";

/** A tile is two columns wide, which makes it about square. */
export const TERRAIN: Readonly<Record<string, Span>> = {
  [WALL]: ["██", "stone"],
  [FLOOR]: ["· ", "plain"],
  [GOLD]: ["G ", "gold"],
  [EXIT]: ["E ", "exit"],
};

export function drawStatus(canvas: Canvas, { frame, setup }: Seen<"doom">): void {
  const { gold } = frame.view;
  const goldToWin = frame.status === "playing" ? frame.view.goldToWin : setup.content.win;
  const end = canvas.writeLine(0, 0, [
    [clip(printable(setup.content.name), 26), "title"],
    ["   Gold ", "plain"],
    [`${gold} of ${goldToWin ?? "?"}`, "gold"],
    ["   Turn ", "plain"],
    [String(frame.turn), "strong"],
  ]);
  drawSeed(canvas, setup.seed, end);
}
