// The latest messages, under the level.

import { type Canvas, type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import { type Box, drawLines, flow, paragraph } from "../../../kit/terminal/screen/parts.js";
import type { RogueView } from "../frame/view.js";
import { type MessageLog, textOf } from "../play/log.js";
import type { Card } from "./cards.js";

/** With so many rows, old messages read as history, and not as news. */
const HISTORY_ROWS = 4;
/** The level's last row is always rock or wall, so messages can borrow it. */
const BORROWED_ROWS = 1;

/** The whole of a turn that is too busy for the log's rows. */
export function busyTurnCard(log: MessageLog, box: Box): Card | undefined {
  const { latest = [] } = log;
  if (flow(latest, box.width).length <= box.height + BORROWED_ROWS) {
    return undefined;
  }
  return { title: ["This turn", "title"], lines: (width) => flow(latest, width) };
}

/** `more` stands for the start of a turn that does not fit. */
export function drawMessages(
  canvas: Canvas,
  box: Box,
  view: RogueView,
  log: MessageLog,
  more: Line,
): void {
  const { latest } = log;
  const lines = latest ? flow(latest, box.width) : [];
  const isRockBlank = box.height < HISTORY_ROWS && view.map.at(-1)?.trim() === "";
  const borrowed = isRockBlank || lines.length > box.height ? BORROWED_ROWS : 0;
  const top = box.y - borrowed;
  const space = box.height + borrowed;
  if (borrowed > 0) {
    canvas.write(box.x, top, " ".repeat(box.width));
  }
  if (latest && lines.length > space) {
    const [first = [], ...rest] = flow(latest, box.width - lineWidth(more)).slice(-space);
    drawLines(canvas, box.x, top, [[...more, ...first], ...rest]);
    return;
  }
  for (const passage of (space >= HISTORY_ROWS ? log.earlier : log.recent).toReversed()) {
    const older = paragraph(textOf(passage), box.width, "faint");
    if (older.length + lines.length > space) {
      break;
    }
    lines.unshift(...older);
  }
  drawLines(canvas, box.x, top, lines);
}
