/** x runs east and y south. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Direction = "n" | "e" | "s" | "w";

export const DIRECTIONS: readonly Direction[] = ["n", "e", "s", "w"];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  n: "north",
  e: "east",
  s: "south",
  w: "west",
};

const STEPS: Readonly<Record<Direction, Point>> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

/** Reads "n" or "north". */
export function readDirection(word: string | undefined): Direction | undefined {
  return DIRECTIONS.find((direction) => word === direction || word === DIRECTION_NAMES[direction]);
}

export function stepFrom(point: Point, direction: Direction): Point {
  const step = STEPS[direction];
  return { x: point.x + step.x, y: point.y + step.y };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** "x,y", to look a point up by. */
export function pointKey({ x, y }: Point): string {
  return `${x},${y}`;
}

/** The steps between two points if nothing stood in the way. */
export function stepsApart(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** As in "3 north, 2 east". */
export function describeOffset(from: Point, to: Point): string {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const parts: string[] = [];
  if (dy !== 0) {
    parts.push(`${Math.abs(dy)} ${dy < 0 ? "north" : "south"}`);
  }
  if (dx !== 0) {
    parts.push(`${Math.abs(dx)} ${dx < 0 ? "west" : "east"}`);
  }
  return parts.join(", ") || "here";
}

/** Along the longer side of the way between them. Nothing, if they are the same. */
export function directionToward(from: Point, to: Point): Direction | undefined {
  const [east, south] = [to.x - from.x, to.y - from.y];
  if (Math.abs(east) > Math.abs(south)) {
    return east > 0 ? "e" : "w";
  }
  if (south === 0) {
    return undefined;
  }
  return south > 0 ? "s" : "n";
}

/** What `Grid` gives in place of a tile beyond its edge. */
export const OFF_GRID = -1;

/** The shape of a rectangle of tiles. A tile is its index, `y * width + x`, in any flat array. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly size: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.size = width * height;
  }

  tileAt(x: number, y: number): number {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    // V8 may box the sum. A field that has once held a boxed tile makes every use of it slow.
    return inside ? (y * this.width + x) | 0 : OFF_GRID;
  }

  x(tile: number): number {
    return tile % this.width;
  }

  y(tile: number): number {
    // V8 then divides whole numbers, and no result is boxed.
    return tile < 0 ? -1 : (tile / this.width) | 0;
  }

  pointOf(tile: number): Point {
    return { x: this.x(tile), y: this.y(tile) };
  }

  neighbor(tile: number, direction: Direction): number {
    switch (direction) {
      case "n":
        return this.north(tile);
      case "e":
        return this.east(tile);
      case "s":
        return this.south(tile);
      case "w":
        return this.west(tile);
    }
  }

  north(tile: number): number {
    return tile >= this.width ? tile - this.width : OFF_GRID;
  }

  east(tile: number): number {
    return (tile + 1) % this.width > 0 ? tile + 1 : OFF_GRID;
  }

  south(tile: number): number {
    return tile >= 0 && tile + this.width < this.size ? tile + this.width : OFF_GRID;
  }

  west(tile: number): number {
    return tile > 0 && tile % this.width > 0 ? tile - 1 : OFF_GRID;
  }

  /** In the order of `DIRECTIONS`. */
  beside(tile: number): number[] {
    return [this.north(tile), this.east(tile), this.south(tile), this.west(tile)];
  }

  /** The steps between two tiles if nothing stood in the way. */
  steps(a: number, b: number): number {
    return Math.abs(this.x(a) - this.x(b)) + Math.abs(this.y(a) - this.y(b));
  }

  /** The steps that would bring one into the other's row or column. */
  stepsOffLine(a: number, b: number): number {
    return Math.min(Math.abs(this.x(a) - this.x(b)), Math.abs(this.y(a) - this.y(b)));
  }

  /** Nothing, unless they are different tiles of one row or column. */
  directionTo(from: number, to: number): Direction | undefined {
    const dx = this.x(to) - this.x(from);
    const dy = this.y(to) - this.y(from);
    if ((dx === 0) === (dy === 0)) {
      return undefined;
    }
    if (dx === 0) {
      return dy < 0 ? "n" : "s";
    }
    return dx < 0 ? "w" : "e";
  }

  /** The tile next after `through`, going on from `from`. */
  beyond(from: number, through: number): number {
    const { x, y } = this.pointOf(through);
    return this.tileAt(x + Math.sign(x - this.x(from)), y + Math.sign(y - this.y(from)));
  }

  distanceSquared(a: number, b: number): number {
    const dx = this.x(a) - this.x(b);
    const dy = this.y(a) - this.y(b);
    return dx * dx + dy * dy;
  }
}
