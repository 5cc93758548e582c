// Which part of the map is in view, and where its tiles fall on the canvas.
import type { Point, Size } from "../../../engine/grid.js";
import { clamp } from "../../../engine/math.js";
import type { Camera } from "./scene.js";

const FOLLOWING_TILES = { least: 24, most: 52 };
const FRAMED_TILES = { least: 20, most: 68 };
/** Kept clear for a row of tags or buttons, so that a framed area does not move when one appears. */
const FRAMED_INSET = 40;
const WHOLE_MAP_TILES = { least: 7, most: 52 };
/** Around a whole map, in tiles. */
const MARGIN = 0.4;

/** How far in from each edge of the board, in CSS pixels, something lies over it. */
export interface Insets {
  readonly left: number;
  readonly top: number;
  readonly bottom: number;
}

export const NO_INSETS: Insets = { left: 0, top: 0, bottom: 0 };

/**
 * Keeps `hero` in the middle, with `across` tiles in view if they can be large enough to read. It leans
 * as far as it must to show the `sights` too, clear of the `insets`, but never loses the hero.
 */
export function following(
  room: Size,
  hero: Point,
  across: number,
  zoom: number,
  sights: readonly Point[] = [],
  insets = NO_INSETS,
): Camera {
  const { least, most } = FOLLOWING_TILES;
  const tile = zoom * clamp(Math.min(room.width, room.height) / across, least, most);
  const along = (axis: keyof Point, side: number, before: number, after: number): number => {
    // The first and last tiles that are wholly clear, counted from the middle.
    const first = (before - side / 2) / tile + 0.5;
    const last = (side / 2 - after) / tile - 0.5;
    const offsets = [0, ...sights.map((sight) => sight[axis] - hero[axis])];
    const [ahead, behind] = [Math.max(...offsets) - last, Math.min(...offsets) - first];
    const lean = ahead > behind ? (ahead + behind) / 2 : clamp(0, ahead, behind);
    const margin = Math.min(1, (last - first) / 2);
    return hero[axis] + clamp(lean, margin - last, -first - margin);
  };
  const x = along("x", room.width, insets.left, 0);
  return { focus: { x, y: along("y", room.height, insets.top, insets.bottom) }, tile };
}

/** Holds still, with the whole of an area clear of the `insets`. Nothing, if its tiles would be too small. */
export function framing(room: Size, area: Point & Size, insets: Insets): Camera | undefined {
  const { left } = insets;
  const [top, bottom] = [Math.max(insets.top, FRAMED_INSET), Math.max(insets.bottom, FRAMED_INSET)];
  // Its outer wall may be cut in half.
  const fitting = Math.min(
    (room.width - left) / (area.width - 1),
    (room.height - top - bottom) / (area.height - 1),
  );
  const tile = Math.min(fitting, FRAMED_TILES.most);
  // It leaves the middle only as far as it must.
  const along = (side: keyof Size, before: number, after: number): number => {
    const slack = (room[side] - (area[side] - 1) * tile) / 2;
    return (area[side] - 1) / 2 - clamp(0, before - slack, slack - after) / tile;
  };
  const focus = { x: area.x + along("width", left, 0), y: area.y + along("height", top, bottom) };
  return tile < FRAMED_TILES.least ? undefined : { focus, tile };
}

/** Shows the whole map if it fits, and otherwise as much of it around `focus` as does. */
export function overlooking(room: Size, map: Size, focus: Point, zoom = 1): Camera {
  const { least, most } = WHOLE_MAP_TILES;
  return keptOver(room, map, { focus, tile: zoom * clamp(fittingTile(room, map), least, most) });
}

/** The side of the largest tile at which the whole map is in view. */
export function fittingTile(room: Size, map: Size): number {
  return Math.min(room.width / (map.width + 2 * MARGIN), room.height / (map.height + 2 * MARGIN));
}

/** The nearest view that does not stray off the map. */
export function keptOver(room: Size, map: Size, { focus, tile }: Camera): Camera {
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
