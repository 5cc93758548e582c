import type { Line } from "../../../kit/terminal/screen/canvas.js";
import { paragraph } from "../../../kit/terminal/screen/parts.js";
import type { RogueView } from "../frame/view.js";
import { type DescentRow, descentFrom } from "../play/descent.js";
import type { Content } from "../types.js";
import type { Card } from "./cards.js";

const LABEL_WIDTH = 15;
const FIGURE_WIDTH = 6;

/** Nothing, unless the player stands on stairs to a new depth. */
export function descentCard(view: RogueView, content: Content): Card | undefined {
  const descent = descentFrom(view, content);
  if (!descent) {
    return undefined;
  }
  const { title, head, rows, climb } = descent;
  return {
    title: [title, "title"],
    lines: (width) => [...[head, ...rows].map(row), ...paragraph(climb, width)],
  };
}

function row([label, here, below]: DescentRow): Line {
  return [
    [label.padEnd(LABEL_WIDTH), "plain"],
    [String(here).padStart(FIGURE_WIDTH), "plain"],
    [String(below).padStart(FIGURE_WIDTH), "strong"],
  ];
}
