// Cuts tombs into the rock beside a level's rooms. Each has one way in, so none is on the way to anywhere.
import type { Frozen } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import type { Point, Size } from "../../../../engine/grid.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { oddsOf, pick, pickByOdds, roll, type Stream } from "../../../../engine/random.js";
import { type Drawing, orientationsOf, readDrawing, TERRAIN_MARKS } from "../../content/drawing.js";
import type { TombType } from "../../content/schema.js";
import { FLOOR, GRID, WALL } from "../../frame/terrain.js";
import { memoByDepth, weightAt } from "../depth.js";
import type { Content } from "../world.js";
import type { Layout } from "./layout.js";

/** A tomb that has its place, and is yet to be stocked. */
export interface TombSite {
  readonly type: string;
  readonly seal: number;
  readonly floor: readonly number[];
  /** All in its drawing that is not terrain. */
  readonly marks: readonly { readonly mark: string; readonly at: number }[];
}

export interface WantedTombs {
  readonly depth: number;
  readonly count: number;
  readonly royal: boolean;
}

/** A drawing as it is turned, and where that puts its seal. */
interface Facing extends Size {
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

/** A file may hold thousands of tombs that are too large for a level's rock. */
const MOST_TRIES = 30;
/** No room is at the edge of the level, so these never leave it. */
const STEPS = [-GRID.width, 1, GRID.width, -1];

const weightsAt = memoByDepth(({ tombs }, depth) => {
  const weightsOf = (isRoyal: boolean): Record<string, number> => {
    const found = Object.entries(tombs).filter(
      ([, row]) => row.royal === isRoyal && weightAt(depth, row) > 0,
    );
    return Object.fromEntries(found.map(([id, { weight }]) => [id, weight]));
  };
  return { common: weightsOf(false), royal: weightsOf(true) };
});

const facingsOf = memoByIdentity((row: Frozen<TombType>): Facing[] => {
  return orientationsOf(readDrawing(row.map)).map((drawing) => {
    const y = drawing.findIndex((marks) => marks.includes("="));
    const x = drawing[y]?.indexOf("=") ?? 0;
    const sideways = x === 0 ? 1 : -1;
    const upright = y === 0 ? GRID.width : -GRID.width;
    const inward = y === 0 || y === drawing.length - 1 ? upright : sideways;
    return {
      drawing,
      width: drawing[0]?.length ?? 0,
      height: drawing.length,
      seal: { x, y },
      inward,
    };
  });
});

/** So many different tombs of this depth, or as many as have space. */
export function cutTombs(
  random: Stream,
  content: Content,
  layout: Layout,
  wanted: WantedTombs,
): TombSite[] {
  const sites: TombSite[] = [];
  const tried: string[] = [];
  const { common, royal } = weightsAt(content, wanted.depth);
  let porches: Porch[] | undefined;
  while (sites.length < wanted.count && tried.length < MOST_TRIES) {
    const odds = oddsOf(wanted.royal ? royal : common, (weight, id) =>
      tried.includes(id) ? 0 : weight,
    );
    if (odds.length === 0) {
      break;
    }
    const type = pickByOdds(random, odds);
    const row = rowOf(content.tombs, type);
    tried.push(type);
    porches ??= porchesOf(layout);
    const place = findPlace(random, layout, [...porches], facingsOf(row));
    if (place) {
      sites.push(cut(layout, type, place.facing, place.seal));
    }
  }
  return sites;
}

/** It uses up the list of porches. */
function findPlace(
  random: Stream,
  layout: Layout,
  porches: Porch[],
  facings: readonly Facing[],
): { facing: Facing; seal: number } | undefined {
  for (let left = porches.length - 1; left >= 0; left--) {
    const index = roll(random, 0, left);
    const porch = porches[index] as Porch;
    // To fill the gap with the last is much quicker than to close it.
    porches[index] = porches[left] as Porch;
    const fitting = fittingAt(layout, facings, porch);
    if (fitting.length > 0) {
      return { facing: pick(random, fitting), seal: porch.rock };
    }
  }
  return undefined;
}

function fittingAt(layout: Layout, facings: readonly Facing[], { at, rock }: Porch): Facing[] {
  const fitting: Facing[] = [];
  for (const facing of facings) {
    if (facing.inward === rock - at && fits(layout, facing, rock)) {
      fitting.push(facing);
    }
  }
  return fitting;
}

function porchesOf({ tiles, rooms }: Layout): Porch[] {
  const porches: Porch[] = [];
  for (const room of rooms) {
    for (const at of room.floor) {
      for (const step of STEPS) {
        if (tiles[at + step] === WALL && tiles[at] === FLOOR) {
          porches.push({ at, rock: at + step });
        }
      }
    }
  }
  return porches;
}

/** It may share a wall with a room, a tunnel or another tomb. */
function fits({ tiles }: Layout, { width, height, seal }: Facing, at: number): boolean {
  const left = GRID.x(at) - seal.x;
  const top = GRID.y(at) - seal.y;
  if (left < 0 || top < 0 || left + width > GRID.width || top + height > GRID.height) {
    return false;
  }
  for (let y = top; y < top + height; y++) {
    const first = y * GRID.width + left;
    for (let tile = first; tile < first + width; tile++) {
      if (tiles[tile] !== WALL) {
        return false;
      }
    }
  }
  return true;
}

function cut({ tiles }: Layout, type: string, { drawing, seal }: Facing, sealAt: number): TombSite {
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
  return { type, seal: sealAt, floor, marks };
}
