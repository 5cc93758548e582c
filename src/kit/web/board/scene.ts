// What a board shows. A game turns its frame into one of these, and knows nothing of pixels.
import type { Point } from "../../../engine/grid.js";
import type { Tone } from "../../play/tones.js";
import type { Stone } from "../art/colors.js";
import type { Outline } from "../art/icons.js";
import type { Surface } from "../art/masonry.js";

/** The glyph serves in ASCII. */
export interface Appearance {
  readonly glyph: string;
  readonly tone: Tone;
  readonly icon?: Outline | undefined;
  /** From a content file. It takes the place of the tone's, which goes to a ring around it. */
  readonly color?: string | undefined;
}

/** The tone of the ring, if it has one. A plain item's would tell nothing. */
export function ringOf({ tone, color }: Appearance): Tone | undefined {
  return color && tone !== "item" ? tone : undefined;
}

export interface Ground extends Appearance {
  readonly surface: Exclude<Surface, "face">;
  /** It stays bright in memory, as what a player will want to find again. */
  readonly isLandmark?: boolean;
}

export type PieceId = string | number;

export interface Piece extends Point, Appearance {
  /** One with an id glides from where it last was. */
  readonly id?: PieceId;
  /** Of its hp, from 0 to 1. */
  readonly health?: number;
  readonly badge?: Appearance | undefined;
  /** It is where it was last seen. */
  readonly isStale?: boolean;
  /** Above 1, it towers over its tile. */
  readonly scale?: number;
}

export interface Mark extends Point {
  readonly tone: Tone;
  /** A wash fills the tile, and a ring only frames it. */
  readonly shape: "wash" | "ring";
  /** Shown faintly in the tile, as what would come to stand there. */
  readonly ghost?: Appearance | undefined;
  /** A few characters at the tile's foot, over any piece. */
  readonly label?: string | undefined;
}

/** Words that rise from a piece. */
export interface HitEffect {
  readonly attacker?: PieceId | undefined;
  readonly target: PieceId;
  readonly text: string;
  readonly tone: Tone;
}

export interface Scene {
  /** Pieces never glide from one place to another, as between levels. */
  readonly place: string;
  readonly stone: Stone;
  /** Nothing, where it is unknown. */
  groundAt(point: Point): Ground | undefined;
  /** From 0, which is only remembered, to 1. Without this all is in daylight. */
  readonly lightAt?: (point: Point) => number;
  /** The last is on top. */
  readonly pieces: readonly Piece[];
  readonly trails?: readonly {
    readonly path: Point & { readonly steps: string };
    readonly tone: Tone;
  }[];
  readonly marks?: readonly Mark[];
  /** Played once, when the scene is first shown. */
  readonly blows?: readonly HitEffect[];
}

export interface Camera {
  /** The tile in the middle. It need not be a whole one. */
  readonly focus: Point;
  /** A tile's side, in CSS pixels. */
  readonly tile: number;
}

/** The light of a torch at `bearer` that reaches `radius` tiles. */
export function torchlight(bearer: Point, radius: number, point: Point): number {
  const distance = Math.hypot(point.x - bearer.x, point.y - bearer.y);
  return Math.max(0.05, 1 - (distance / (radius + 1)) ** 1.3);
}
