// A map that has all that a frame shows, and can be won from where the player stands.
import type { Frame } from "../../../../engine/game.js";
import type { Point } from "../../../../engine/grid.js";
import { clamp } from "../../../../engine/math.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { draw, pick, roll, type Stream } from "../../../../engine/random.js";
import { tunnelsTo } from "../../../../engine/tunnels.js";
import { Carver } from "../../content/generate/carver.js";
import { STYLES } from "../../content/generate/styles.js";
import { type DoomMap, EXIT, FLOOR, GOLD, WALL } from "../../content/map/map.js";
import { CLASSIC_MOST_EXITS, CLASSIC_MOST_GOLD } from "../../content/map/playable.js";
import { UNSEEN } from "../../frame/chart.js";
import { type DoomView, hasShelter, rulesOf } from "../../frame/view.js";
import type { Doom } from "../../types.js";
import { codeOf, type Evidence, mayHoldHunter, readEvidence } from "./evidence.js";

const [ROCK, OPEN, BLANK] = [codeOf(WALL), codeOf(FLOOR), codeOf(UNSEEN)];

/** Of a vast map, only so much around the player is dug. It is more than a frame holds. */
const MOST_DUG = { width: 101, height: 61 };
/** With fewer known floor tiles, a map may be of any style. */
const TELLING_TILES = 6;
const MOST_SPARE_GOLD = 2;

/** `start` is the player's, and `steps` lead from there to where the player stands. */
export function imagineMap(
  random: Stream,
  frame: Frame<Doom>,
): { map: DoomMap; start: Point; steps: string } {
  const { view } = frame;
  const wanted = view.goldToWin ?? roll(random, 2, CLASSIC_MOST_GOLD - 1);
  const room =
    Math.max(0, wanted - view.gold) + MOST_SPARE_GOLD + CLASSIC_MOST_EXITS + rulesOf(view).hunters;
  const evidence = readEvidence(random, frame, room);
  const { grid, start, player } = evidence;
  const tiles = evidence.tiles.map((tile) => (tile === BLANK ? ROCK : tile));
  const dug = digAround(random, evidence, tiles);
  const steps = digWalk(evidence, tiles);
  digRetreats(evidence, tiles, frame);
  join(random, evidence, tiles, dug);
  const win = placePrizes(random, evidence, tiles, view, wanted, room);

  const rows = Array.from({ length: grid.height }, (_, y) => {
    return String.fromCharCode(...tiles.subarray(y * grid.width, (y + 1) * grid.width));
  });
  const { width, height } = grid;
  const playerStart = grid.pointOf(player);
  const map = {
    name: "An Imagined Map",
    win,
    width,
    height,
    rows,
    playerStart,
    botStart: null,
    warnings: [],
  };
  return { map, start: grid.pointOf(start), steps };
}

/** Digs the unseen tiles as a new map has them, and gives those that are now open. */
function digAround(random: Stream, evidence: Evidence, tiles: Uint8Array): number[] {
  const { grid, player } = evidence;
  const carver = new Carver(
    Math.min(grid.width - 2, MOST_DUG.width),
    Math.min(grid.height - 2, MOST_DUG.height),
  );
  const { width, height } = carver.grid;
  const style = pick(random, stylesLike(evidence));
  if (style === "hall") {
    carver.dug.fill(1);
  } else {
    STYLES[style].dig(carver, random);
  }
  const left = clamp(grid.x(player) - (width >> 1), 1, grid.width - 1 - width);
  const top = clamp(grid.y(player) - (height >> 1), 1, grid.height - 1 - height);
  const dug: number[] = [];
  for (let at = 0; at < carver.dug.length; at++) {
    const tile = grid.tileAt(left + carver.grid.x(at), top + carver.grid.y(at));
    if (carver.dug[at] && evidence.tiles[tile] === BLANK) {
      tiles[tile] = OPEN;
      dug.push(tile);
    }
  }
  return dug;
}

/** By how many of the known floor tiles are in passages one tile wide. */
function stylesLike({ grid, tiles }: Evidence): readonly (keyof typeof STYLES | "hall")[] {
  let [open, narrow] = [0, 0];
  for (let tile = 0; tile < grid.size; tile++) {
    if (tiles[tile] !== ROCK && tiles[tile] !== BLANK) {
      const isBetweenWalls = (step: number) =>
        tiles[tile - step] === ROCK && tiles[tile + step] === ROCK;
      open++;
      narrow += Number(isBetweenWalls(1) || isBetweenWalls(grid.width));
    }
  }
  if (open < TELLING_TILES) {
    return ["hall", "rooms", "cave", "maze"];
  }
  if (narrow === 0) {
    return ["hall", "hall", "rooms", "cave"];
  }
  return 3 * narrow > open ? ["maze", "maze", "rooms"] : ["rooms", "cave"];
}

/** The player has come from the start, so a way lies open that took no more turns than the real one. */
function digWalk({ grid, tiles: certain, start, player }: Evidence, tiles: Uint8Array): string {
  const walks = new DistanceMap(grid, (tile) => certain[tile] !== ROCK).from(player);
  const walk = [...walks.walkBack(start), player];
  digUnseen(certain, tiles, walk);
  return walk.map((tile, index) => grid.directionTo(tile, walk[index + 1] ?? tile) ?? "").join("");
}

/** A hunter that is no longer where it was seen has had a way to go. */
function digRetreats(
  { grid, tiles: certain, start }: Evidence,
  tiles: Uint8Array,
  frame: Frame<Doom>,
): void {
  const isPassable = hasShelter(frame.view)
    ? (tile: number) => certain[tile] === OPEN || certain[tile] === BLANK
    : (tile: number) => certain[tile] !== ROCK;
  const walks = new DistanceMap(grid, isPassable);
  const { x, y } = grid.pointOf(start);
  for (const seen of frame.view.hunters.filter((it) => !mayHoldHunter(frame, it))) {
    const end = walks
      .from(grid.tileAt(x + seen.x, y + seen.y))
      .nearest((tile) => mayHoldHunter(frame, { x: grid.x(tile) - x, y: grid.y(tile) - y }));
    digUnseen(certain, tiles, end === undefined ? [] : walks.walkBack(end));
  }
}

/** Joins the known ground and some of the new to the player's, wherever unseen tiles allow it. */
function join(random: Stream, evidence: Evidence, tiles: Uint8Array, dug: readonly number[]): void {
  const { grid, tiles: certain, player, trodden } = evidence;
  const goals = dug.length > 0 ? [...trodden, pick(random, dug)] : [...trodden];
  for (let tile = 0; tile < grid.size; tile++) {
    if (certain[tile] !== ROCK && certain[tile] !== BLANK) {
      goals.push(tile);
    }
  }
  const rock = tunnelsTo(
    grid,
    player,
    goals,
    (tile) => tiles[tile] !== ROCK,
    (tile) => certain[tile] === BLANK,
  );
  digUnseen(certain, tiles, [...rock, ...trodden]);
}

function digUnseen(certain: Uint8Array, tiles: Uint8Array, places: readonly number[]): void {
  for (const tile of places) {
    if (certain[tile] === BLANK) {
      tiles[tile] = OPEN;
    }
  }
}

/** Adds the gold and the exit that a win still takes, and perhaps a little more. Gives the gold to win. */
function placePrizes(
  random: Stream,
  { grid, tiles: certain, player, goldless }: Evidence,
  tiles: Uint8Array,
  view: DoomView,
  wanted: number,
  room: number,
): number {
  const reached: number[] = [];
  new DistanceMap(grid, (tile) => tiles[tile] !== ROCK)
    .from(player)
    .nearest((tile) => !reached.push(tile));
  const unseen = reached.filter((tile) => certain[tile] === BLANK);
  for (let next = 0; next < reached.length && unseen.length < room + goldless.length; next++) {
    for (const tile of grid.beside(reached[next] ?? player)) {
      if (certain[tile] === BLANK && tiles[tile] === ROCK) {
        tiles[tile] = OPEN;
        reached.push(tile);
        unseen.push(tile);
      }
    }
  }
  const countOf = (prize: string): number =>
    reached.filter((tile) => tiles[tile] === codeOf(prize)).length;
  const free = unseen.filter((tile) => !goldless.includes(tile));
  const lay = (prize: string, count: number, places: number[]): void => {
    for (let laid = 0; laid < count && places.length > 0; laid++) {
      tiles[draw(random, places)] = codeOf(prize);
    }
  };
  const lacking = wanted - view.gold - countOf(GOLD);
  // Where little is unseen, the exit may have to be on a tile that can hold no gold.
  const others = unseen.filter((tile) => goldless.includes(tile));
  lay(
    EXIT,
    1 - countOf(EXIT),
    free.length > Math.max(0, lacking) || others.length === 0 ? free : others,
  );
  lay(GOLD, lacking, free);
  if (free.length > room) {
    lay(GOLD, roll(random, 0, MOST_SPARE_GOLD) + Math.min(0, lacking), free);
    lay(EXIT, roll(random, 1, CLASSIC_MOST_EXITS) - countOf(EXIT), free);
  }
  const gold = view.gold + countOf(GOLD);
  if (countOf(EXIT) === 0 || gold < (view.goldToWin ?? 0)) {
    throw new RangeError("no map that it shows can be won");
  }
  return Math.min(wanted, gold);
}
