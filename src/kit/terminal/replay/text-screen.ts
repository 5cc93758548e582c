import type { Seen } from "../../../engine/run.js";
import { gameOf } from "../../games.js";
import { linesOfStep } from "../../scores/wording.js";
import type { GameScreen, Past } from "../front-end.js";
import type { Canvas } from "../screen/canvas.js";
import { drawLines, paragraph } from "../screen/parts.js";

const KEPT_LINES = 40;

/** It needs only what every frame of every game has. */
export function textScreen(game: Seen, past: Past): GameScreen {
  let lines = [...past].flatMap(linesOfStep);
  const draw = (canvas: Canvas): void => {
    canvas.writeLine(0, 0, [
      [gameOf(game.setup.game).title, "title"],
      ["   This version can show this recording only as text.", "warning"],
    ]);
    const rows = lines.flatMap((line) => paragraph(line, canvas.width));
    drawLines(canvas, 0, 2, rows.slice(4 - canvas.height));
  };
  return {
    usualSpeed: 5,
    show(step) {
      lines = [...lines, ...linesOfStep(step)].slice(-KEPT_LINES);
    },
    draw,
    ending: () => ({ draw }),
  };
}
