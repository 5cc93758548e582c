// Small pieces that every screen is built from.
import { printable } from "../../engine/text.js";
import { healthTone, type Tone } from "../../ui/tones.js";
import { type Canvas, type Line, lineWidth, type Span } from "./canvas.js";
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

export function paragraph(text: string, width: number, tone: Tone = "plain"): Line[] {
  return wrap(printable(text), width).map((line) => [[line, tone]]);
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

/** At the top right, in the space that is left of that row. */
export function drawSeed(canvas: Canvas, seed: string, freeFrom: number): void {
  const label = `Seed ${printable(seed)}`;
  const space = canvas.width - freeFrom - 3;
  if (space >= Math.min(label.length, 14)) {
    canvas.writeRight(0, [[clip(label, space), "faint"]]);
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

/** A box in the middle of the screen, with its title on the top edge and its keys on the bottom. */
export function drawPanel(
  canvas: Canvas,
  panel: { title: Span; lines: readonly Line[]; footer?: Line; textWidth?: number },
): void {
  const { title, lines, footer = [] } = panel;
  const textWidth = panel.textWidth ?? Math.max(...[[title], footer, ...lines].map(lineWidth));
  const width = Math.min(canvas.width, textWidth + 6);
  const height = lines.length + 4;
  const x = Math.floor((canvas.width - width) / 2);
  const y = Math.max(0, Math.floor((canvas.height - height) / 2));
  const space: Span = [" ", "plain"];
  canvas.cursor = undefined;
  drawBox(canvas, { x, y, width, height });
  canvas.writeLine(x + 2, y, [space, title, space]);
  drawLines(canvas, x + 3, y + 2, lines);
  if (footer.length > 0) {
    canvas.writeLine(x + 2, y + height - 1, [space, ...footer, space]);
  }
}
