import type { Setup } from "../../engine/game.js";
import { OFF_GRID, type Point } from "../../engine/grid.js";
import { createStream, roll, type Stream } from "../../engine/random.js";
import { EXIT, FLOOR } from "./map/map.js";
import { Regions } from "./map/regions.js";
import type { Doom, DoomState, Walker } from "./types.js";

export function createState({ seed, content: map }: Setup<Doom>): DoomState {
  const random = createStream(seed, "doom");
  const regions = new Regions(map);
  const { grid } = regions;
  const fixed = (start: Point | null): number | null => start && grid.tileAt(start.x, start.y);
  const fixedBot = fixed(map.botStart);

  const player =
    fixed(map.playerStart) ??
    pickTile(random, grid.size, (tile) => {
      const terrain = regions.terrainOf(tile);
      const isFree = (terrain === FLOOR || terrain === EXIT) && tile !== fixedBot;
      return isFree && regions.isWinnable(regions.regionOf(tile), map.win);
    });
  const bot =
    fixedBot ??
    pickTile(random, grid.size, (tile) => {
      const isFree = regions.terrainOf(tile) === FLOOR && tile !== player;
      return isFree && regions.regionOf(tile) === regions.regionOf(player);
    });

  return {
    turn: 0,
    status: "playing",
    score: 0,
    random,
    player: walkerAt(grid.pointOf(player)),
    hunters: bot === OFF_GRID ? [] : [{ ...walkerAt(grid.pointOf(bot)), lastSeen: null }],
    gold: 0,
    taken: {},
    knowsGoal: false,
    chart: { rows: {}, bounds: null },
  };
}

function walkerAt(start: Point): Walker {
  return { start, at: start, steps: "" };
}

/** A uniformly random tile of those that suit, or OFF_GRID. It counts them, to need no list of millions. */
function pickTile(random: Stream, size: number, suits: (tile: number) => boolean): number {
  let count = 0;
  for (let tile = 0; tile < size; tile++) {
    if (suits(tile)) {
      count++;
    }
  }
  if (count === 0) {
    return OFF_GRID;
  }
  let tile = -1;
  for (let left = roll(random, 1, count); left > 0; ) {
    tile++;
    if (suits(tile)) {
      left--;
    }
  }
  return tile;
}
