import type { Grid } from "../../../../engine/grid.js";
import { createStream, pick, roll, type Stream, takeAt } from "../../../../engine/random.js";
import { type DoomMap, EXIT, FLOOR, GOLD, WALL } from "../map/map.js";
import { Carver } from "./carver.js";
import { type GeneratorOptions, mapSpecFor } from "./spec.js";
import { STYLE_NAMES, STYLES } from "./styles.js";

const ADJECTIVES = [
  "Dripping",
  "Forgotten",
  "Hungry",
  "Lesser",
  "Mossy",
  "Muttering",
  "Salt",
  "Sooty",
  "Sunken",
  "Tallow",
  "Unswept",
  "Wormy",
];

/** One for the player and one for the bot. */
const STARTING_TILES = 2;

/** Gold and exits are spread out: each is the loneliest of a few tiles, by the last few placed. */
const TILES_TRIED = 4;
const PRIZES_MINDED = 6;

/** A map of one region, so that it can be won from anywhere. Throws a BarrowError. */
export function generateMap(seed: string, options: GeneratorOptions = {}): DoomMap {
  const { width, height, gold, exits, win } = mapSpecFor(options);
  const style = STYLES[options.style ?? pick(createStream(seed, "doom style"), STYLE_NAMES)];
  const random = createStream(seed, "doom map");
  const name = `The ${pick(random, ADJECTIVES)} ${pick(random, style.nouns)}`;
  const carver = new Carver(width - 2, height - 2);
  style.dig(carver, random);

  const free = carver.widenTo(gold + exits + STARTING_TILES);
  const tiles = Array.from(carver.dug, (isDug): string => (isDug ? FLOOR : WALL));
  spreadOut(random, carver.grid, free, exits + gold).forEach((tile, index) => {
    tiles[tile] = index < exits ? EXIT : GOLD;
  });
  const rows = withBorder(carver.grid, tiles);
  return { name, win, width, height, rows, playerStart: null, botStart: null, warnings: [] };
}

function spreadOut(random: Stream, grid: Grid, free: number[], count: number): number[] {
  const chosen: number[] = [];
  while (chosen.length < count) {
    const minded = chosen.slice(-PRIZES_MINDED);
    let best = { index: 0, gap: -1 };
    for (let tries = 0; tries < TILES_TRIED; tries++) {
      const index = roll(random, 0, free.length - 1);
      const gap = Math.min(...minded.map((prize) => grid.steps(prize, free[index] ?? 0)));
      best = gap > best.gap ? { index, gap } : best;
    }
    chosen.push(takeAt(free, best.index));
  }
  return chosen;
}

function withBorder({ width, height }: Grid, tiles: readonly string[]): string[] {
  const edge = WALL.repeat(width + 2);
  const rows = Array.from({ length: height }, (_, y) => {
    return WALL + tiles.slice(y * width, (y + 1) * width).join("") + WALL;
  });
  return [edge, ...rows, edge];
}
