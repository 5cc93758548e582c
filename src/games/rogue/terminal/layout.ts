// Where each part of the roguelike's screen goes, in a window of any size.
import type { Size } from "../../../engine/grid.js";
import { type Canvas, USUAL_SIZE } from "../../../kit/terminal/screen/canvas.js";
import type { Box } from "../../../kit/terminal/screen/parts.js";
import { GRID } from "../frame/terrain.js";

const LARGEST: Size = { width: 130, height: 50 };
const NARROWEST_PANEL = 26;
/** From this height the conditions have a row of their own. Below it, they cover the level's top wall. */
const ROOMY_HEIGHT = 26;

export const CONDITIONS_ROW = 1;

export interface ScreenLayout {
  readonly map: Box;
  readonly log: Box;
  readonly panel: Box | undefined;
}

/** Sizes the canvas, which leaves it blank. The bottom row belongs to no part. */
export function layOut(canvas: Canvas): ScreenLayout {
  canvas.spread(LARGEST);
  const panelX = GRID.width + 3;
  const panelWidth = canvas.width - 1 - panelX;
  const hasPanel = panelWidth >= NARROWEST_PANEL;
  if (!hasPanel) {
    canvas.spread({ ...LARGEST, width: USUAL_SIZE.width });
  }
  const top = CONDITIONS_ROW + (canvas.height >= ROOMY_HEIGHT ? 1 : 0);
  const logTop = top + GRID.height;
  const bottom = canvas.height - 1;
  return {
    map: { x: 0, y: top, width: GRID.width, height: GRID.height },
    log: { x: 0, y: logTop, width: GRID.width, height: bottom - logTop },
    panel: hasPanel ? { x: panelX, y: top, width: panelWidth, height: bottom - top } : undefined,
  };
}
