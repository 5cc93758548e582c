// Where the hunters are now: each that has been seen has walked on from there, and the others are anywhere.
import type { Frame } from "../../../../engine/game.js";
import { DIRECTIONS, type Direction, type Point, stepFrom } from "../../../../engine/grid.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { chance, createStream, pick, type Stream } from "../../../../engine/random.js";
import { HUNTERS } from "../../content/hunters.js";
import { FLOOR, WALL } from "../../content/map/map.js";
import { regionsOf } from "../../content/map/regions.js";
import { blankChart } from "../../frame/chart.js";
import type { Sighting } from "../../frame/view.js";
import type { Doom, DoomWorld } from "../../types.js";
import { tileAt } from "../ground.js";
import { track } from "../hunters/tracker.js";
import type { Hunter } from "../state.js";
import { mayHoldHunter } from "./evidence.js";

/** An even number. After more steps than this, one more tells little. */
const LONGEST_WALK = 60;
const WALKS_TRIED = 12;
/** A tracker or a looter spends its other turns on LOOK. */
const WALKING_PERCENT = 65;

export function placeHunters(world: DoomWorld, random: Stream, frame: Frame<Doom>): void {
  const { setup, state } = world;
  const here = state.player.at;
  const regions = regionsOf(setup.content.rows);
  const { grid } = regions;
  const regionOf = ({ x, y }: Point): number => regions.regionOf(grid.tileAt(x, y));
  const { start } = state.player;
  const isPossible = ({ x, y }: Point) => mayHoldHunter(frame, { x: x - start.x, y: y - start.y });
  let places: Point[] | undefined;
  const anywhere = (): Point[] => {
    places ??= floorOf(world, regionOf(here)).filter(isPossible);
    return places;
  };
  const whereNow = (seen: Sighting | undefined): Point | undefined => {
    if (!seen) {
      return anywhere().length > 0 ? pick(random, anywhere()) : undefined;
    }
    for (let tries = 0; tries < WALKS_TRIED; tries++) {
      const at = walkOn(world, random, seen);
      if (isPossible(at)) {
        return at;
      }
    }
    const walks = new DistanceMap(grid, (tile) => mayEnter(world, grid.pointOf(tile)));
    const nearest = walks
      .from(grid.tileAt(seen.x, seen.y))
      .nearest((tile) => isPossible(grid.pointOf(tile)));
    return nearest === undefined ? whereNow(undefined) : grid.pointOf(nearest);
  };

  // A small map may have had room for fewer than the rules ask.
  const count = Math.max(state.hunters.length, state.sightings.length);
  state.hunters = Array.from({ length: count }, (_, index) =>
    whereNow(state.sightings[index]),
  ).flatMap((at, index) => {
    const own = createStream(setup.seed, `doom hunter ${index}`);
    const goldToWin = state.turn > 0 ? setup.content.win : null;
    const mind = { random: own, chart: blankChart(), route: "", quarry: null, gold: 0, goldToWin };
    return at
      ? { start: at, at, steps: "", mind, sharesRegion: regionOf(at) === regionOf(here) }
      : [];
  });
  for (const hunter of state.turn > 0 ? state.hunters : []) {
    if (chance(random, WALKING_PERCENT)) {
      setOff(world, random, hunter);
    }
  }
}

function floorOf({ setup }: DoomWorld, region: number): Point[] {
  const regions = regionsOf(setup.content.rows);
  const floor: Point[] = [];
  for (let tile = 0; tile < regions.grid.size; tile++) {
    if (regions.regionOf(tile) === region && regions.terrainOf(tile) === FLOOR) {
      floor.push(regions.grid.pointOf(tile));
    }
  }
  return floor;
}

function mayEnter(world: DoomWorld, at: Point): boolean {
  const tile = tileAt(world, at);
  return HUNTERS[world.setup.options.hunter].keepsToFloor ? tile === FLOOR : tile !== WALL;
}

function waysFrom(world: DoomWorld, at: Point): Direction[] {
  return DIRECTIONS.filter((way) => mayEnter(world, stepFrom(at, way)));
}

/** A zombie steps on every turn, so whether its steps are odd or even is certain. */
function walkOn(world: DoomWorld, random: Stream, { x, y, turn }: Sighting): Point {
  const age = world.state.turn - turn;
  const isZombie = world.setup.options.hunter === "zombie";
  let at = { x, y };
  for (let left = Math.min(age, LONGEST_WALK + (age % 2)); left > 0; left--) {
    const ways = waysFrom(world, at);
    if (ways.length > 0 && (isZombie || chance(random, WALKING_PERCENT))) {
      at = stepFrom(at, pick(random, ways));
    }
  }
  return at;
}

/** With no route it would stop to LOOK, and the next turn would always be safe. */
function setOff(world: DoomWorld, random: Stream, hunter: Hunter): void {
  const kind = world.setup.options.hunter;
  const ways = waysFrom(world, hunter.at);
  if (kind === "tracker") {
    // Having no route, it only lays one.
    track(world, hunter);
  } else if (kind === "looter" && ways.length > 0) {
    hunter.mind.route = pick(random, ways);
  }
}
