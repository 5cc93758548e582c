// What a click or a tap on the level means.
import { type Point, samePoint, stepsApart } from "../../../engine/grid.js";
import { leastBy } from "../../../engine/math.js";
import { DistanceMap } from "../../../engine/paths.js";
import { KnownLevel } from "../frame/known-level.js";
import { struckByStep, tileOf } from "../frame/reading.js";
import { GRID } from "../frame/terrain.js";
import type { RogueView } from "../frame/view.js";
import type { Errand } from "./errands/errand.js";
import { type Action, STEPS } from "./keys.js";
import { offersUnderfoot } from "./predicament.js";

/** A finger may miss what is known by this many tiles. */
const SLACK = 3;
/** A tile nearer to the finger is worth a longer walk, but not a way round to the far side of a wall. */
const STEPS_A_TILE = 2;

/** Nothing, for a point far out in the unknown. */
export function actionAt(view: RogueView, point: Point): Action | Errand | undefined {
  const { player } = view;
  if (samePoint(player, point)) {
    const offers = offersUnderfoot(view).map(([action]) => action);
    return offers.find((action) => action !== "equip" && action !== "temper") ?? "wait";
  }
  const level = new KnownLevel();
  level.read(view.map);
  const [here, tile] = [tileOf(player), tileOf(point)];
  const isCreature = view.creatures.some((creature) => samePoint(creature, point));
  const direction = GRID.directionTo(here, tile);
  if (direction && (isCreature || level.isOpen(tile))) {
    const next = GRID.neighbor(here, direction);
    const struck = struckByStep(view, next);
    if (next === tile || (struck && samePoint(struck, point))) {
      return STEPS[direction];
    }
  }
  const goal = level.isOpen(tile) ? tile : floorMeantBy(level, here, point);
  return goal === undefined || goal === here ? undefined : { type: "walk", tile: goal };
}

function floorMeantBy(level: KnownLevel, here: number, point: Point): number | undefined {
  const gapTo = (tile: number): number => stepsApart(GRID.pointOf(tile), point);
  const tiles = Array.from({ length: GRID.size }, (_, tile) => tile);
  const near = tiles.filter((tile) => gapTo(tile) <= SLACK && level.isSafe(tile));
  const walk = new DistanceMap(GRID, (tile) => level.isOpen(tile)).from(here);
  return leastBy(near, (tile) => walk.stepsTo(tile) + STEPS_A_TILE * gapTo(tile));
}
