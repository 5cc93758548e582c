import { createStream, roll, type Stream } from "../../../engine/random.js";
import { rollCreature, rollItem } from "../depth.js";
import type { Level } from "../state.js";
import { GRID, LIGHT_RADIUS, UNKNOWN } from "../terrain.js";
import type { Content } from "../types.js";
import { digLayout, tilesOf } from "./layout.js";

/** A level owes nothing to play: only to the seed and its depth. */
export function buildLevel(seed: string, content: Content, depth: number): Level {
  const random = createStream(seed, `rogue level ${depth}`);
  const { tiles, rooms, up, down } = digLayout(random);
  const floor = rooms.flatMap(tilesOf).filter((tile) => tile !== up && tile !== down);
  // Nothing lies in wait for a player who has just come down.
  const farFromStairs = floor.filter((tile) => GRID.distanceSquared(tile, up) > LIGHT_RADIUS ** 2);

  const creatures = drawTiles(random, farFromStairs, content.level.creatures).map((at) => {
    return rollCreature(random, content, depth, at);
  });
  const items = drawTiles(random, floor, content.level.items).map((at) => {
    return { ...rollItem(random, content, depth), at, seen: false };
  });
  const known = new Uint8Array(GRID.size).fill(UNKNOWN);
  return { depth, tiles, known, up, down, creatures, items };
}

/** Different tiles: `count` of them, or all if there are fewer. */
function drawTiles(random: Stream, tiles: readonly number[], count: number): number[] {
  const left = [...tiles];
  const drawn: number[] = [];
  while (drawn.length < count && left.length > 0) {
    drawn.push(...left.splice(roll(random, 0, left.length - 1), 1));
  }
  return drawn;
}
