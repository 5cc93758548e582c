// What the game's screen and its ending both draw.

import { printable } from "../../../engine/text.js";
import type { Span } from "../../../kit/play/tones.js";
import type { Seen } from "../../../kit/start.js";
import type { Canvas } from "../../../kit/terminal/screen/canvas.js";
import { drawSeed } from "../../../kit/terminal/screen/parts.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import { EXIT, FLOOR, GOLD, WALL } from "../content/map/map.js";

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
