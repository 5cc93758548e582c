// The roguelike's main screen, put together from its parts.
import type { Point } from "../../../engine/grid.js";
import type { Canvas, Line } from "../../../kit/terminal/screen/canvas.js";
import { drawSeed, keyHint, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { RogueView } from "../frame/view.js";
import { type DescentRow, descentFrom } from "../play/descent.js";
import type { Journal } from "../play/journal.js";
import type { Bindings } from "../play/keys.js";
import type { Content } from "../types.js";
import { drawBottomRow } from "./bottom-row.js";
import { type Card, CardTable } from "./cards.js";
import { CONDITIONS_ROW, layOut, type ScreenLayout } from "./layout.js";
import { drawMap } from "./map.js";
import { busyTurnCard, drawMessages } from "./messages.js";
import { drawSidePanel } from "./panel.js";
import { conditionsLine, statusLine } from "./status.js";

/** The status, the level and the side panel. It leaves the log's rows and the bottom row free. */
export function drawLevel(canvas: Canvas, { frame, setup }: Journal): ScreenLayout {
  const { view } = frame;
  const layout = layOut(canvas);
  canvas.writeLine(0, 0, statusLine(view, canvas.width));
  drawMap(canvas, layout.map.y, view);
  const end = canvas.writeLine(0, CONDITIONS_ROW, conditionsLine(view));
  const wallEnd = layout.map.y === CONDITIONS_ROW ? (view.map[0]?.trimEnd().length ?? 0) : 0;
  if (layout.panel) {
    drawSidePanel(canvas, layout.panel, frame, setup.content);
  }
  if (layout.panel?.y !== CONDITIONS_ROW) {
    drawSeed(canvas, setup.seed, Math.max(end, wallEnd), CONDITIONS_ROW);
  }
  return layout;
}

export function drawGame(
  canvas: Canvas,
  journal: Journal,
  bindings: Bindings,
  hint: string | undefined,
): void {
  const { frame, log, setup } = journal;
  const { view } = frame;
  const layout = drawLevel(canvas, journal);
  const marks = view.creatures.flatMap(({ intent }): readonly Point[] => intent?.tiles ?? []);
  const table = new CardTable(canvas, layout, view, [...view.creatures, ...marks]);
  const cards = [descentCard(view, setup.content), hint === undefined ? undefined : hintCard(hint)];
  for (const card of cards.filter((each) => each !== undefined)) {
    table.lay(card);
  }
  const busyTurn = busyTurnCard(log, table.log);
  if (busyTurn) {
    table.lay(busyTurn);
  }
  drawMessages(canvas, table.log, view, log, moreBy(bindings));
  drawBottomRow(canvas, frame, bindings);
}

export function drawRunPrompt(canvas: Canvas): void {
  const y = canvas.height - 1;
  canvas.write(0, y, " ".repeat(canvas.width));
  canvas.writeLine(0, y, withKeys("Run which way?   `Esc` cancel", "strong"));
}

export function moreBy(bindings: Bindings): Line {
  return [["(", "faint"], ...keyHint(bindings.label("log"), "for more) ", "faint")];
}

function hintCard(hint: string): Card {
  return {
    title: ["Hint", "key"],
    footer: withKeys("`Esc` close", "faint"),
    lines: (width) => paragraph(hint, width),
  };
}

/** For a screen where no key opens the log. */
export function drawWatched(canvas: Canvas, journal: Journal): void {
  const { log } = drawLevel(canvas, journal);
  drawMessages(canvas, log, journal.frame.view, journal.log, [["… ", "faint"]]);
}

const LABEL_WIDTH = 15;
const FIGURE_WIDTH = 6;

/** Nothing, unless the player stands on stairs to a new depth. */
function descentCard(view: RogueView, content: Content): Card | undefined {
  const descent = descentFrom(view, content);
  if (!descent) {
    return undefined;
  }
  const { title, head, rows, climb } = descent;
  return {
    title: [title, "title"],
    lines: (width) => [...[head, ...rows].map(descentRow), ...paragraph(climb, width)],
  };
}

function descentRow([label, here, below]: DescentRow): Line {
  return [
    [label.padEnd(LABEL_WIDTH), "plain"],
    [String(here).padStart(FIGURE_WIDTH), "plain"],
    [String(below).padStart(FIGURE_WIDTH), "strong"],
  ];
}
