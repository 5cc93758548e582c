// The game's own full screen, for Python to print or to paint.
import { Canvas } from "../../../kit/terminal/screen/canvas.js";
import { sgrOf } from "../../../kit/terminal/screen/palette.js";
import { loadFrontEnd } from "../games.js";
import type { Environment } from "./environment.js";

const SIZE = { width: 80, height: 24 };

/** Cell by cell, in reading order. */
export interface Screen {
  readonly width: number;
  /** Empty in the right half of a wide character. */
  readonly texts: readonly string[];
  /** Each is a place in `palette`. */
  readonly styles: readonly number[];
  /** SGR codes for a dark terminal, and then any "#rrggbb" that a content file sets. */
  readonly palette: readonly string[];
}

export async function screenOf({ run, steps }: Environment): Promise<Screen> {
  const { createScreen } = await loadFrontEnd(run.setup.game);
  const canvas = new Canvas(SIZE);
  createScreen(run, steps).draw(canvas);
  const styles = canvas.cells.map(({ tone, color = "" }) => sgrOf(tone, "dark") + color);
  const palette = [...new Set(styles)];
  return {
    width: canvas.width,
    texts: canvas.cells.map(({ text }) => text),
    styles: styles.map((style) => palette.indexOf(style)),
    palette,
  };
}
