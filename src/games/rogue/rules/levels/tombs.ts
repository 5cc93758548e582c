// Cuts tombs into the rock beside a level's rooms. Each has one way in, so none is on the way to anywhere.
import type { Frozen } from "../../../../engine/freeze.js";
import type { Point } from "../../../../engine/grid.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { draw, pickWeighted, type Stream } from "../../../../engine/random.js";
import { type Drawing, orientationsOf, readDrawing, TERRAIN_MARKS } from "../../content/drawing.js";
import type { TombType } from "../../content/schema.js";
import { FLOOR, GRID, WALL } from "../../frame/terrain.js";
import { weightAt } from "../depth.js";
import type { Content } from "../world.js";
import { floorOf } from "./furnish.js";
import type { Layout } from "./layout.js";

/** A tomb that has its place, and is yet to be stocked. */
export interface TombSite {
  readonly type: string;
  readonly seal: number;
  readonly floor: readonly number[];
  /** All in its drawing that is not terrain. */
  readonly marks: readonly { readonly mark: string; readonly at: number }[];
}

/** A drawing as it is turned, and where that puts its seal. */
interface Facing {
  readonly drawing: Drawing;
  readonly seal: Point;
  /** What a step in through the seal adds to a tile. */
  readonly inward: number;
}

/** A room's tile, and the rock beside it that could become a seal. */
interface Porch {
  readonly at: number;
  readonly rock: number;
}

const facingsOf = memoByIdentity((row: Frozen<TombType>): Facing[] => {
  return orientationsOf(readDrawing(row.map)).map((drawing) => {
    const y = drawing.findIndex((marks) => marks.includes("="));
    const x = drawing[y]?.indexOf("=") ?? 0;
    const sideways = x === 0 ? 1 : -1;
    const upright = y === 0 ? GRID.width : -GRID.width;
    const inward = y === 0 || y === drawing.length - 1 ? upright : sideways;
    return { drawing, seal: { x, y }, inward };
  });
});

/** So many different tombs of this depth, or as many as have space. */
export function cutTombs(
  random: Stream,
  content: Content,
  layout: Layout,
  wanted: { readonly depth: number; readonly count: number; readonly royal: boolean },
): TombSite[] {
  const sites: TombSite[] = [];
  const tried = new Set<Frozen<TombType>>();
  const weightOf = (row: Frozen<TombType>): number => {
    return row.royal === wanted.royal && !tried.has(row) ? weightAt(wanted.depth, row) : 0;
  };
  while (sites.length < wanted.count && Object.values(content.tombs).some(weightOf)) {
    const type = pickWeighted(random, content.tombs, weightOf);
    const row = content.tombs[type] as Frozen<TombType>;
    tried.add(row);
    const place = findPlace(random, layout, facingsOf(row));
    if (place) {
      sites.push({ type, seal: place.seal, ...cut(layout, place.facing, place.seal) });
    }
  }
  return sites;
}

function findPlace(
  random: Stream,
  layout: Layout,
  facings: readonly Facing[],
): { facing: Facing; seal: number } | undefined {
  const porches = porchesOf(layout);
  while (porches.length > 0) {
    const { at, rock } = draw(random, porches);
    const fitting = facings.filter((it) => it.inward === rock - at && fits(layout, it, rock));
    if (fitting.length > 0) {
      return { facing: draw(random, fitting), seal: rock };
    }
  }
  return undefined;
}

function porchesOf(layout: Layout): Porch[] {
  const porches: Porch[] = [];
  for (const at of floorOf(layout)) {
    for (const rock of GRID.beside(at)) {
      if (layout.tiles[rock] === WALL) {
        porches.push({ at, rock });
      }
    }
  }
  return porches;
}

/** It may share a wall with a room, a tunnel or another tomb. */
function fits({ tiles }: Layout, { drawing, seal }: Facing, at: number): boolean {
  const left = GRID.x(at) - seal.x;
  const top = GRID.y(at) - seal.y;
  const width = drawing[0]?.length ?? 0;
  if (left < 0 || top < 0 || left + width > GRID.width || top + drawing.length > GRID.height) {
    return false;
  }
  const isRock = (x: number, y: number): boolean => tiles[GRID.tileAt(left + x, top + y)] === WALL;
  return drawing.every((row, y) => row.every((_, x) => isRock(x, y)));
}

function cut(
  { tiles }: Layout,
  { drawing, seal }: Facing,
  sealAt: number,
): Pick<TombSite, "floor" | "marks"> {
  const floor: number[] = [];
  const marks: { mark: string; at: number }[] = [];
  drawing.forEach((row, y) => {
    row.forEach((mark, x) => {
      const at = sealAt + (y - seal.y) * GRID.width + (x - seal.x);
      const isTerrain = TERRAIN_MARKS.includes(mark);
      tiles[at] = isTerrain ? mark.charCodeAt(0) : FLOOR;
      if (!isTerrain) {
        marks.push({ mark, at });
      }
      if (mark !== "#" && at !== sealAt) {
        floor.push(at);
      }
    });
  });
  return { floor, marks };
}
