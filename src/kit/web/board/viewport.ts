import type { Point, Size } from "../../../engine/grid.js";

/** Between tiles and the canvas's own pixels. Tiles start on whole pixels, so nothing is blurred. */
export class Viewport {
  /** A tile's side. */
  readonly tile: number;
  /** The first tile in view, and how many there are each way. */
  readonly corner: Point;
  readonly span: Size;
  readonly #origin: Point;

  constructor(canvas: Size, focus: Point, tile: number) {
    this.tile = Math.max(1, Math.floor(tile));
    this.#origin = {
      x: Math.round(canvas.width / 2 - (focus.x + 0.5) * this.tile),
      y: Math.round(canvas.height / 2 - (focus.y + 0.5) * this.tile),
    };
    this.corner = this.tileAt({ x: 0, y: 0 });
    this.span = {
      width: Math.ceil(canvas.width / this.tile) + 1,
      height: Math.ceil(canvas.height / this.tile) + 1,
    };
  }

  /** The top left corner of a tile. */
  pixelOf({ x, y }: Point): Point {
    return {
      x: this.#origin.x + Math.round(x * this.tile),
      y: this.#origin.y + Math.round(y * this.tile),
    };
  }

  middleOf({ x, y }: Point): Point {
    return this.pixelOf({ x: x + 0.5, y: y + 0.5 });
  }

  tileAt({ x, y }: Point): Point {
    return {
      x: Math.floor((x - this.#origin.x) / this.tile),
      y: Math.floor((y - this.#origin.y) / this.tile),
    };
  }

  *tiles(): Generator<Point> {
    for (let y = 0; y < this.span.height; y++) {
      for (let x = 0; x < this.span.width; x++) {
        yield { x: this.corner.x + x, y: this.corner.y + y };
      }
    }
  }
}
