// Small pictures, each painted once at the screen's own resolution and then copied.
import { NIGHT } from "./colors.js";
import { ICON_SIZE, type Outline } from "./icons.js";

type Pen = CanvasRenderingContext2D;

/** Resizing a window makes sprites of many sizes. Past this many, all are forgotten. */
const MOST_SPRITES = 1500;

const sprites = new Map<string, HTMLCanvasElement>();
/** A short name for each, since an outline is too long for a key. */
const outlineNumbers = new Map<Outline, number>();

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) {
    throw new Error("This browser cannot draw on a canvas.");
  }
  return pen;
}

/** `paint` draws in a square of `size` pixels, and only the first time that `name` is asked for. */
export function sprite(name: string, size: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const key = `${size} ${name}`;
  let canvas = sprites.get(key);
  if (!canvas) {
    if (sprites.size >= MOST_SPRITES) {
      sprites.clear();
    }
    canvas = document.createElement("canvas");
    canvas.width = size;
    canvas.height = size;
    paint(penOf(canvas));
    sprites.set(key, canvas);
  }
  return canvas;
}

/** With a dark edge, which sets it off from any floor. */
export function iconSprite(outline: Outline, color: string, size: number): HTMLCanvasElement {
  const number = outlineNumbers.get(outline) ?? outlineNumbers.size;
  outlineNumbers.set(outline, number);
  return sprite(`icon ${number} ${color}`, size, (pen) => {
    const MARGIN = 26;
    const path = new Path2D(outline);
    const scale = size / (ICON_SIZE + 2 * MARGIN);
    pen.scale(scale, scale);
    pen.translate(MARGIN, MARGIN);
    pen.lineJoin = "round";
    pen.lineWidth = 2 * MARGIN + 8;
    pen.strokeStyle = NIGHT;
    pen.stroke(path);
    pen.fillStyle = color;
    pen.fill(path);
  });
}

/** A dark disc with a colored rim. */
export function ringSprite(color: string, size: number): HTMLCanvasElement {
  return sprite(`ring ${color}`, size, (pen) => {
    pen.lineWidth = Math.max(1.5, size / 12);
    pen.arc(size / 2, size / 2, Math.max(0, size - pen.lineWidth) / 2, 0, 2 * Math.PI);
    pen.fillStyle = `${NIGHT}99`;
    pen.fill();
    pen.strokeStyle = color;
    pen.stroke();
  });
}

export function glyphSprite(glyph: string, color: string, size: number): HTMLCanvasElement {
  return sprite(`glyph ${glyph} ${color}`, size, (pen) => {
    pen.font = `bold ${size * 0.85}px ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace`;
    writeOutlined(pen, glyph, color, { x: size / 2, y: size * 0.54 }, size / 7);
  });
}

export function writeOutlined(
  pen: Pen,
  text: string,
  color: string,
  middle: { x: number; y: number },
  edge: number,
): void {
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = edge;
  pen.strokeStyle = NIGHT;
  pen.strokeText(text, middle.x, middle.y);
  pen.fillStyle = color;
  pen.fillText(text, middle.x, middle.y);
}
