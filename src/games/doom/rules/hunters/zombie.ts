// The classic bot. A seed keeps its rolls for good, so they can never change.
import { DIRECTIONS, stepFrom } from "../../../../engine/grid.js";
import { pick } from "../../../../engine/random.js";
import { FLOOR } from "../../content/map/map.js";
import type { DoomWorld } from "../../types.js";
import { tileAt, walk } from "../ground.js";
import type { Hunter } from "../state.js";

export function wander(world: DoomWorld, hunter: Hunter): undefined {
  const ways = DIRECTIONS.filter((way) => tileAt(world, stepFrom(hunter.at, way)) === FLOOR);
  if (ways.length > 0) {
    walk(hunter, pick(world.state.random, ways));
  }
}
