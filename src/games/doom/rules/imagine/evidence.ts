// All that a frame tells of the map, laid out on a grid with room for the rest.
import type { Frame } from "../../../../engine/game.js";
import { Grid, type Point, samePoint, stepFrom } from "../../../../engine/grid.js";
import { roll, type Stream } from "../../../../engine/random.js";
import { FLOOR, MAX_MAP_SIDE, WALL } from "../../content/map/map.js";
import { LOOK_RANGE, UNSEEN } from "../../frame/chart.js";
import type { Doom } from "../../types.js";

/** From the smaller built-in maps to the random ones. */
const USUAL = { width: [16, 40], height: [8, 20] } as const;
/** A map goes on at least so far beyond all that is known of it. */
const LEAST_MARGIN = 3;
const TILES_FOR_A_PRIZE = 3;

export interface Evidence {
  readonly grid: Grid;
  /** The character codes of what is certain. The others are unseen, and may be anything. */
  readonly tiles: Uint8Array;
  readonly start: number;
  readonly player: number;
  /** Somebody has stood on each, so none is a wall. */
  readonly trodden: readonly number[];
  /** A start is never gold, and after a PICKUP there is none underfoot. */
  readonly goldless: readonly number[];
}

/** Whether a hunter may stand there now: on no tile that the frame shows to be free. One B may hide another. */
export function mayHoldHunter({ view, events, turn }: Frame<Doom>, at: Point): boolean {
  const hasLooked = events.some(({ type }) => type === "look" || type === "lantern");
  const gap = Math.max(Math.abs(at.x - view.player.x), Math.abs(at.y - view.player.y));
  return (
    gap > (hasLooked ? LOOK_RANGE : 0) ||
    view.hunters.some((seen) => seen.turn === turn && samePoint(seen, at))
  );
}

export const codeOf = (glyph: string): number => glyph.charCodeAt(0);

/** The grid has room for so many prizes. */
export function readEvidence(
  random: Stream,
  { view, events }: Frame<Doom>,
  prizes: number,
): Evidence {
  const { known, player, hunters } = view;
  const start = { x: 0, y: 0 };
  const corners = known.rows.flatMap((row, y) => {
    return [0, row.length - 1].map((x) => ({ x: known.x + x, y: known.y + y }));
  });
  const points = [start, player, ...hunters, ...corners];
  const margin =
    LEAST_MARGIN + Math.floor(Math.min(Math.sqrt(prizes * TILES_FOR_A_PRIZE), MAX_MAP_SIDE) / 2);
  const [left, width] = rollSpan(
    random,
    points.map(({ x }) => x),
    USUAL.width,
    margin,
  );
  const [top, height] = rollSpan(
    random,
    points.map(({ y }) => y),
    USUAL.height,
    margin,
  );
  const grid = new Grid(width, height);
  const tileOf = ({ x, y }: Point): number => grid.tileAt(x - left, y - top);

  const tiles = new Uint8Array(grid.size).fill(codeOf(WALL));
  for (let y = 1; y < height - 1; y++) {
    tiles.fill(codeOf(UNSEEN), y * width + 1, (y + 1) * width - 1);
  }
  known.rows.forEach((row, y) => {
    const first = tileOf({ x: known.x, y: known.y + y });
    for (let x = 0; x < row.length; x++) {
      tiles[first + x] = row.charCodeAt(x);
    }
  });
  const trodden = [start, player, ...hunters].map(tileOf);
  const goldless = [tileOf(start)];
  for (const event of events) {
    if (event.type === "move") {
      const ahead = tileOf(stepFrom(player, event.direction));
      if (event.success) {
        trodden.push(grid.beyond(ahead, tileOf(player)));
      } else {
        tiles[ahead] = codeOf(WALL);
      }
    } else if (event.type === "pickup") {
      goldless.push(tileOf(player));
      if (event.success) {
        tiles[tileOf(player)] = codeOf(FLOOR);
      }
    }
  }
  return { grid, tiles, start: tileOf(start), player: tileOf(player), trodden, goldless };
}

/** The first row or column of a map that holds these, and how many it has. */
function rollSpan(
  random: Stream,
  places: readonly number[],
  [low, high]: readonly [number, number],
  margin: number,
): [first: number, length: number] {
  const least = Math.min(...places) - margin;
  const needed = Math.max(...places) + margin + 1 - least;
  if (needed - 2 * margin > MAX_MAP_SIDE + 2 * LOOK_RANGE) {
    throw new RangeError("it spans more than a map can");
  }
  const length = Math.max(needed, roll(random, low, high));
  return [least - roll(random, 0, length - needed), length];
}
