import type { Setup } from "../../../engine/game.js";
import type { Point } from "../../../engine/grid.js";
import { createStream, draw, pick, type Stream } from "../../../engine/random.js";
import { EXIT, FLOOR } from "../content/map/map.js";
import { type Regions, regionsOf } from "../content/map/regions.js";
import { blankChart } from "../frame/chart.js";
import type { Doom } from "../types.js";
import type { DoomState, Mind, Mover } from "./state.js";

export function createState({ seed, options, content: map }: Setup<Doom>): DoomState {
  const random = createStream(seed, "doom");
  const regions = regionsOf(map.rows);
  const { grid } = regions;
  const fixed = (start: Point | null): number | null => start && grid.tileAt(start.x, start.y);
  const fixedBot = fixed(map.botStart);

  const suitsPlayer = (tile: number): boolean => {
    const terrain = regions.terrainOf(tile);
    const isFree = (terrain === FLOOR || terrain === EXIT) && tile !== fixedBot;
    return isFree && regions.isWinnable(regions.regionOf(tile), map.win);
  };
  const player = fixed(map.playerStart) ?? pick(random, tilesThat(regions, suitsPlayer));
  const home = regions.regionOf(player);
  const suitsHunter = (tile: number): boolean => {
    const isFree = regions.terrainOf(tile) === FLOOR && tile !== player && tile !== fixedBot;
    return isFree && regions.regionOf(tile) === home;
  };
  const findFree = (): number[] => tilesThat(regions, suitsHunter);
  const hunters = placeHunters(random, options.hunters, fixedBot, findFree).map((tile, index) => ({
    ...moverAt(grid.pointOf(tile)),
    mind: blankMind(createStream(seed, `doom hunter ${index}`)),
    sharesRegion: regions.regionOf(tile) === home,
  }));

  return {
    turn: 0,
    status: "playing",
    score: 0,
    random,
    player: moverAt(grid.pointOf(player)),
    hunters,
    sightings: [],
    gold: 0,
    spareGold: regions.goldIn(home) - map.win,
    taken: {},
    knowsGoal: false,
    chart: blankChart(),
  };
}

/** A map's `B` places the first. Each has a tile of its own, so there may be room for fewer. */
function placeHunters(
  random: Stream,
  count: number,
  fixed: number | null,
  findFree: () => number[],
): number[] {
  const tiles = fixed !== null && count > 0 ? [fixed] : [];
  // To find them takes a pass over the whole map.
  const free = tiles.length < count ? findFree() : [];
  while (tiles.length < count && free.length > 0) {
    tiles.push(draw(random, free));
  }
  return tiles;
}

function moverAt(start: Point): Mover {
  return { start, at: start, steps: "" };
}

function blankMind(random: Stream): Mind {
  return { random, chart: blankChart(), route: "", quarry: null, gold: 0, goldToWin: null };
}

/** In reading order, on which a seed's starts depend. */
function tilesThat({ grid }: Regions, suits: (tile: number) => boolean): number[] {
  const tiles: number[] = [];
  for (let tile = 0; tile < grid.size; tile++) {
    if (suits(tile)) {
      tiles.push(tile);
    }
  }
  return tiles;
}
