import { DIRECTIONS, type Direction } from "../../../../engine/grid.js";
import { MOVES } from "../../frame/commands.js";
import type { KnownLevel } from "../../frame/known-level.js";
import { runeMoveOnto, struckByStep, tileOf } from "../../frame/reading.js";
import { CHASM, DOOR, GRID, RUNESTONE, SEAL, SHRINE, WATER } from "../../frame/terrain.js";
import type { Stop, Task } from "./errand.js";
import type { Surroundings } from "./surroundings.js";

const LANDMARKS = new Map([
  [SHRINE, "a shrine"],
  [RUNESTONE, "a runestone"],
  [SEAL, "a grave seal"],
  [DOOR, "a door"],
]);

/** Straight across a room, or along a corridor and round its bends, up to the next choice. */
export function run(first: Direction): Task {
  const passed = new Set<number>();
  let heading = first;
  let last: number | undefined;

  return (here) => {
    // A struggle in a web leaves the player where they were.
    if (last !== undefined && last !== here.at) {
      const onward = passed.has(here.at) ? done("You have come full circle.") : wayOn(here, last);
      if (typeof onward !== "string") {
        return onward;
      }
      heading = onward;
    }
    last = here.at;
    passed.add(here.at);
    const next = GRID.neighbor(here.at, heading);
    // The game itself refuses a wall or a chasm, and says why.
    const isRefused =
      !here.level.isOpen(next) && !struckByStep(here.view, next) && !runeMoveOnto(here.view, next);
    const line = isRefused ? undefined : here.objectionTo(next);
    return line ? { cause: "blocked", line } : MOVES[heading];
  };
}

function wayOn(here: Surroundings, from: number): Direction | Stop {
  const { level, at } = here;
  const landmark = landmarkAt(here, at);
  if (landmark) {
    // The step onto anything else has said what is here.
    return landmark === "a door" ? done("You stop in a doorway.") : { cause: "done" };
  }
  const ways = openWaysFrom(level, at).filter((way) => GRID.neighbor(at, way) !== from);
  const way = isInRoom(level, at) ? acrossRoom(here, from, ways) : alongCorridor(here, ways);
  if (typeof way !== "string") {
    return way;
  }
  const isShore = level.terrainAt(GRID.neighbor(at, way)) === WATER;
  return isShore && level.terrainAt(at) !== WATER ? done("You stop at the water's edge.") : way;
}

function alongCorridor({ level, at }: Surroundings, ways: readonly Direction[]): Direction | Stop {
  const [way] = ways;
  if (way === undefined) {
    return done("You stop at a dead end.");
  }
  if (ways.length > 1) {
    return done("You stop at a junction.");
  }
  return isInRoom(level, GRID.neighbor(at, way)) ? done("You stop at a room's entrance.") : way;
}

function acrossRoom(
  here: Surroundings,
  from: number,
  ways: readonly Direction[],
): Direction | Stop {
  const { level, at } = here;
  const heading = GRID.directionTo(from, at);
  for (const way of ways) {
    const tile = GRID.neighbor(at, way);
    const sight = way === heading ? undefined : landmarkAt(here, tile);
    if (sight || !isInRoom(level, tile)) {
      return done(`You stop beside ${sight ?? "an opening"}.`);
    }
  }
  return heading && ways.includes(heading) ? heading : done("You can run no farther.");
}

function landmarkAt({ level, view }: Surroundings, tile: number): string | undefined {
  if (tile === level.up || tile === level.down) {
    return "the stairs";
  }
  const item = view.items.find((lying) => tileOf(lying) === tile);
  if (item) {
    return `the ${item.name}`;
  }
  return LANDMARKS.get(level.terrainAt(tile));
}

function done(line: string): Stop {
  return { cause: "done", line };
}

export function openWaysFrom(level: KnownLevel, tile: number): Direction[] {
  return DIRECTIONS.filter((way) => level.isOpen(GRID.neighbor(tile, way)));
}

/**
 * Frames do not tell rooms from corridors, so this asks whether the tile is part of an open space of
 * 2 by 2. A chasm is space, and a door is not.
 */
export function isInRoom(level: KnownLevel, tile: number): boolean {
  const { x, y } = GRID.pointOf(tile);
  const isSpace = (dx: number, dy: number): boolean => {
    const near = GRID.tileAt(x + dx, y + dy);
    const terrain = level.terrainAt(near);
    return terrain === CHASM || (terrain !== DOOR && level.isOpen(near));
  };
  const isCorner = (dx: number, dy: number): boolean => {
    return isSpace(dx, 0) && isSpace(0, dy) && isSpace(dx, dy);
  };
  return isSpace(0, 0) && [-1, 1].some((dx) => isCorner(dx, -1) || isCorner(dx, 1));
}
