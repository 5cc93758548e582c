// The engine beside rot-js, in one process.
import * as ROT from "rot-js";
import { DistanceMap } from "../dist/engine/paths.js";
import { Sight } from "../dist/engine/sight.js";
import { CONTENT } from "../dist/games/rogue/content/index.js";
import {
  blocksSight,
  FLOOR,
  GRID,
  isWalkable,
  LIGHT_RADIUS,
  OPACITIES,
} from "../dist/games/rogue/frame/terrain.js";
import { buildLevel } from "../dist/games/rogue/rules/levels/build.js";
import { pathBetween, peerTurns } from "./peer.mjs";
import { replays } from "./play.mjs";
import { compare } from "./rounds.mjs";

const LEVELS = 24;
const DEEPEST = 12;

export async function turns() {
  await compare(
    "Turns of The Barrow by send, beside a rot-js turn",
    replays("rogue", 20),
    peerTurns(),
  );
}

/** @param {number} index */
function levelAt(index) {
  return buildLevel(String(index), CONTENT, 1 + (index % DEEPEST));
}

export async function parts() {
  const levels = Array.from({ length: LEVELS }, (_, index) => levelAt(index));
  await compareSight(levels.map(({ tiles }) => tiles));
  await comparePaths(levels);
  await compareLevels();
}

/**
 * Gives work that does each of the jobs once.
 * @param {readonly (() => unknown)[]} jobs
 */
function allOf(jobs) {
  return () => {
    for (const job of jobs) {
      job();
    }
    return jobs.length;
  };
}

/**
 * From every floor tile.
 * @param {readonly Uint8Array[]} levels
 */
function compareSight(levels) {
  const ours = [];
  const theirs = [];
  for (const tiles of levels) {
    const sight = new Sight(GRID, tiles, OPACITIES);
    const seen = new Uint8Array(GRID.size);
    const peer = new ROT.FOV.RecursiveShadowcasting(
      (x, y) => !blocksSight(tiles, GRID.tileAt(x, y)),
    );
    /** @type {(x: number, y: number) => void} */
    const see = (x, y) => {
      seen[GRID.tileAt(x, y)] = 1;
    };
    for (const eye of [...tiles.keys()].filter((tile) => tiles[tile] === FLOOR)) {
      ours.push(() => sight.castFrom(eye, LIGHT_RADIUS));
      theirs.push(() => peer.compute(GRID.x(eye), GRID.y(eye), LIGHT_RADIUS, see));
    }
  }
  return compare("Sight at radius 8, beside RecursiveShadowcasting", allOf(ours), allOf(theirs));
}

/**
 * From the stairs up to the stairs down.
 * @param {readonly { tiles: Uint8Array, up: number, down: number }[]} levels
 */
function comparePaths(levels) {
  const ours = [];
  const theirs = [];
  for (const { tiles, up, down } of levels) {
    const walks = new DistanceMap(GRID, (tile) => isWalkable(tiles, tile));
    /** @type {(x: number, y: number) => boolean} */
    const isOpen = (x, y) => isWalkable(tiles, GRID.tileAt(x, y));
    ours.push(() => walks.forget().from(up).walkBack(down));
    theirs.push(() => pathBetween(GRID.pointOf(up), GRID.pointOf(down), isOpen));
  }
  return compare("A path across a level, beside A*", allOf(ours), allOf(theirs));
}

/** Ours are whole levels: beside the terrain they have their creatures and items. */
function compareLevels() {
  const indexes = Array.from({ length: LEVELS }, (_, index) => index);
  const ours = indexes.map((index) => () => levelAt(index));
  const theirs = indexes.map((index) => () => {
    const tiles = new Uint8Array(GRID.size);
    ROT.RNG.setSeed(index + 1);
    new ROT.Map.Uniform(GRID.width, GRID.height, {}).create((x, y, isWall) => {
      tiles[GRID.tileAt(x, y)] = isWall;
    });
  });
  return compare("A new level, beside the terrain of Map.Uniform", allOf(ours), allOf(theirs));
}
