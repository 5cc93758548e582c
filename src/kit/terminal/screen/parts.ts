// Small pieces that every screen is built from.

import { printable } from "../../../engine/text.js";
import { healthTone, type Span, type Tone } from "../../play/tones.js";
import { type Canvas, type Line, lineWidth } from "./canvas.js";
import { clip, wrap } from "./text.js";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Our own text, with `keys` between backquotes. Never for a user's text. */
export function withKeys(text: string, tone: Tone = "plain"): Line {
  return text.split("`").map((part, index): Span => [part, index % 2 === 1 ? "key" : tone]);
}

/** A key and what it does. Unlike `withKeys`, it can take a key that the user has chosen. */
export function keyHint(label: string, meaning: string, tone: Tone = "plain"): Line {
  return [
    [label, "key"],
    [` ${meaning}`, tone],
  ];
}

export function menuItem(key: number | string, title: string, isSelected: boolean): Line {
  return [
    [isSelected ? "> " : "  ", "title"],
    [`${key} `, "key"],
    [` ${title} `, isSelected ? "selected" : "strong"],
  ];
}

export function paragraph(text: string, width: number, tone: Tone = "plain"): Line[] {
  return wrap(printable(text), width).map((line) => [[line, tone]]);
}

/** As `paragraph`, for text of several tones. */
export function flow(line: Line, width: number): Line[] {
  const spans = line.map(([text, ...look]): Span => [printable(text), ...look]);
  const whole = spans.map(([text]) => text).join("");
  let end = 0;
  return wrap(whole, width).map((row) => {
    const start = whole.indexOf(row, end);
    end = start + row.length;
    let offset = 0;
    return spans.map(([text, ...look]): Span => {
      const part = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
      offset += text.length;
      return [part, ...look];
    });
  });
}

/** One line of several, with a gap between each and the next. */
export function joined(parts: readonly Line[], gap: number): Line {
  const space: Span = [" ".repeat(gap), "plain"];
  return parts.flatMap((part, index) => (index > 0 ? [space, ...part] : part));
}

/** Full only when whole, and empty only when dead. */
export function healthBar(hp: number, maxHp: number, width: number): Line {
  const share = Math.max(1, Math.floor((hp * width) / maxHp));
  const filled = hp > 0 ? Math.min(width, share) : 0;
  return [
    ["■".repeat(filled), healthTone(hp, maxHp)],
    ["·".repeat(width - filled), "faint"],
  ];
}

/** At the right of a row, in the space that is left of it. */
export function drawSeed(canvas: Canvas, seed: string, freeFrom: number, y = 0): void {
  const label = `Seed ${printable(seed)}`;
  const space = canvas.width - freeFrom - 3;
  if (space >= Math.min(label.length, 14)) {
    canvas.writeRight(y, [[clip(label, space), "faint"]]);
  }
}

/** A line being typed, with the cursor after it. */
export function drawPrompt(canvas: Canvas, x: number, y: number, typed: string): void {
  const end = canvas.write(canvas.write(x, y, "> ", "key"), y, typed, "strong");
  canvas.cursor = { x: Math.min(end, canvas.width - 1), y };
}

export function drawLines(canvas: Canvas, x: number, y: number, lines: readonly Line[]): void {
  lines.forEach((line, index) => {
    canvas.writeLine(x, y + index, line);
  });
}

export function drawBox(canvas: Canvas, box: Box, tone: Tone = "faint"): void {
  const edge = "─".repeat(box.width - 2);
  canvas.write(box.x, box.y, `┌${edge}┐`, tone);
  for (let row = 1; row < box.height - 1; row++) {
    canvas.write(box.x, box.y + row, `│${" ".repeat(box.width - 2)}│`, tone);
  }
  canvas.write(box.x, box.y + box.height - 1, `└${edge}┘`, tone);
}

interface Panel {
  readonly title: Span;
  readonly lines: readonly Line[];
  readonly footer?: Line | undefined;
}

/** A box with its title on the top edge and its keys on the bottom. `padding` is around the lines. */
export function drawFramed(canvas: Canvas, box: Box, panel: Panel, padding: number): void {
  const { title, lines, footer = [] } = panel;
  const space: Span = [" ", "plain"];
  const heading: Span = [clip(printable(title[0]), box.width - 6), title[1]];
  drawBox(canvas, box);
  canvas.writeLine(box.x + 2, box.y, [space, heading, space]);
  drawLines(canvas, box.x + 2 + padding, box.y + 1 + padding, lines);
  if (footer.length > 0) {
    canvas.writeLine(box.x + 2, box.y + box.height - 1, [space, ...footer, space]);
  }
}

/** In the middle of the screen. */
export function drawPanel(canvas: Canvas, panel: Panel & { textWidth?: number }): void {
  const { title, lines, footer = [] } = panel;
  const textWidth = panel.textWidth ?? Math.max(...[[title], footer, ...lines].map(lineWidth));
  const width = Math.min(canvas.width, textWidth + 6);
  const height = lines.length + 4;
  const x = Math.floor((canvas.width - width) / 2);
  const y = Math.max(0, Math.floor((canvas.height - height) / 2));
  canvas.cursor = undefined;
  drawFramed(canvas, { x, y, width, height }, panel, 1);
}
