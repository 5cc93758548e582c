// Each style digs one region, in time proportional to the area.
import type { Grid, Point } from "../../../../engine/grid.js";
import { labelRegions } from "../../../../engine/paths.js";
import { chance, roll, type Stream } from "../../../../engine/random.js";
import type { Carver } from "./carver.js";
import { Lattice } from "./lattice.js";

export type MapStyle = "rooms" | "maze" | "cave";

interface StyleRow {
  /** The last words of its maps' names. */
  readonly nouns: readonly string[];
  dig(carver: Carver, random: Stream): void;
}

export const STYLES: Readonly<Record<MapStyle, StyleRow>> = {
  rooms: { nouns: ["Cellars", "Halls", "Vaults", "Kitchens", "Barracks"], dig: digRooms },
  maze: { nouns: ["Maze", "Warren", "Drains", "Windings", "Tangle"], dig: digMaze },
  cave: { nouns: ["Caves", "Hollow", "Grotto", "Deeps", "Diggings"], dig: digCave },
};

export const STYLE_NAMES = Object.keys(STYLES) as readonly MapStyle[];

const ROOM_PLOT = { x: 9, y: 6 };
const CAVE_PLOT = { x: 9, y: 6 };
const CAVE_OPENNESS = 47;
const CAVE_SMOOTHINGS = 3;

function digRooms(carver: Carver, random: Stream): void {
  const lattice = new Lattice(carver.grid, ROOM_PLOT);
  const hubs = Array.from({ length: lattice.plots.size }, (_, plot) => {
    const [first, last] = lattice.cornersOf(plot);
    const [left, right] = partOf(random, first.x, last.x);
    const [top, bottom] = partOf(random, first.y, last.y);
    carver.dig({ x: left, y: top }, { x: right, y: bottom });
    return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
  });
  lattice.joinAll(random, 100, (a, b) => {
    carver.digCorridor(random, hubs[a] as Point, hubs[b] as Point);
  });
}

/** Half or more of a stretch of tiles. */
function partOf(random: Stream, low: number, high: number): [number, number] {
  const slack = roll(random, 0, (high - low) >> 1);
  const before = roll(random, 0, slack);
  return [low + before, high - (slack - before)];
}

function digMaze(carver: Carver, random: Stream): void {
  const lattice = new Lattice(carver.grid, { x: 2, y: 2 });
  carver.dig(...lattice.cornersOf(0));
  // Where a side is even, the last plots are two tiles across. Their far tile keeps the border thin.
  const hubOf = (plot: number): Point => lattice.cornersOf(plot)[1];
  lattice.joinAll(random, 90, (a, b) => carver.dig(hubOf(a), hubOf(b)));
}

/** Noise, smoothed into caverns around tunnels that keep them joined. */
function digCave(carver: Carver, random: Stream): void {
  const { grid, dug: tunnels } = carver;
  const lattice = new Lattice(grid, CAVE_PLOT);
  const hubs = Array.from({ length: lattice.plots.size }, (_, plot) => {
    const [first, last] = lattice.cornersOf(plot);
    const hub = { x: roll(random, first.x, last.x), y: roll(random, first.y, last.y) };
    carver.dig(hub, hub);
    return hub;
  });
  lattice.joinAll(random, 100, (a, b) => {
    digTunnel(carver, random, hubs[a] as Point, hubs[b] as Point);
  });

  let open = tunnels.map((isTunnel) => isTunnel || Number(chance(random, CAVE_OPENNESS)));
  for (let round = 0; round < CAVE_SMOOTHINGS; round++) {
    const before = open;
    open = tunnels.map((isTunnel, tile) => isTunnel || Number(openAround(grid, before, tile) > 4));
  }
  const regions = labelRegions(grid, (tile) => open[tile] === 1);
  const joined = regions[tunnels.indexOf(1)];
  carver.dug.set(open.map((_, tile) => Number(regions[tile] === joined)));
}

function digTunnel(carver: Carver, random: Stream, from: Point, to: Point): void {
  let { x, y } = from;
  while (x !== to.x || y !== to.y) {
    const across = Math.abs(to.x - x);
    if (roll(random, 1, across + Math.abs(to.y - y)) <= across) {
      x += Math.sign(to.x - x);
    } else {
      y += Math.sign(to.y - y);
    }
    carver.dig({ x, y }, { x, y });
  }
}

/** Of the nine tiles around one, and it among them. */
function openAround(grid: Grid, open: Uint8Array, tile: number): number {
  const middleX = grid.x(tile);
  const middleY = grid.y(tile);
  let count = 0;
  for (let y = Math.max(0, middleY - 1); y <= Math.min(grid.height - 1, middleY + 1); y++) {
    for (let x = Math.max(0, middleX - 1); x <= Math.min(grid.width - 1, middleX + 1); x++) {
      count += open[y * grid.width + x] ?? 0;
    }
  }
  return count;
}
