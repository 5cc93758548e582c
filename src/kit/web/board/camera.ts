// Which part of the map is in view, and where its tiles fall on the canvas.
import type { Point, Size } from "../../../engine/grid.js";
import { clamp } from "../../../engine/math.js";
import type { Camera } from "./scene.js";

const FOLLOWING_TILES = { least: 24, most: 52 };
const WHOLE_MAP_TILES = { least: 7, most: 52 };

/**
 * Keeps `hero` in the middle, with `across` tiles in view if they can be large enough to read. Where
 * they cannot, it leans as far as it must to show the `threats`.
 */
export function following(
  room: Size,
  hero: Point,
  across: number,
  zoom: number,
  threats: readonly Point[] = [],
): Camera {
  const { least, most } = FOLLOWING_TILES;
  const tile = zoom * clamp(Math.min(room.width, room.height) / across, least, most);
  const along = (axis: keyof Point, side: keyof Size): number => {
    const reach = Math.max(1, (room[side] / tile - 1) / 2);
    const offsets = threats.map((threat) => threat[axis] - hero[axis]);
    const lean =
      Math.max(0, Math.max(...offsets) - reach) + Math.min(0, Math.min(...offsets) + reach);
    return hero[axis] + clamp(lean, 1 - reach, reach - 1);
  };
  return { focus: { x: along("x", "width"), y: along("y", "height") }, tile };
}

/** Shows the whole map if it fits, and otherwise as much of it around `focus` as does. */
export function overlooking(room: Size, map: Size, focus: Point, zoom = 1): Camera {
  const MARGIN = 0.4;
  const { least, most } = WHOLE_MAP_TILES;
  const fitting = Math.min(
    room.width / (map.width + 2 * MARGIN),
    room.height / (map.height + 2 * MARGIN),
  );
  const tile = zoom * clamp(fitting, least, most);
  const along = (wanted: number, side: keyof Size): number => {
    const slack = Math.max(0, (map[side] - room[side] / tile) / 2 + MARGIN);
    const middle = (map[side] - 1) / 2;
    return clamp(wanted, middle - slack, middle + slack);
  };
  return { focus: { x: along(focus.x, "width"), y: along(focus.y, "height") }, tile };
}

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
