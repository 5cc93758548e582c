// Errands to what the player must decide on: a tomb, its prize, a runestone. Each stops short of the deed.
import { DIRECTION_NAMES, describeOffset, type Point, samePoint } from "../../../../engine/grid.js";
import { counted, listed } from "../../../../engine/text.js";
import { tileOf } from "../../frame/reading.js";
import { GRID } from "../../frame/terrain.js";
import type { RogueView, TombView } from "../../frame/view.js";
import { landmarksIn, nearestFirst } from "../../frame/wording/places.js";
import { summarizeTomb, tombSealedAt } from "../../frame/wording/tombs.js";
import type { Stop, Task } from "./errand.js";
import { RouteFollower, safeRoute } from "./routes.js";
import type { Surroundings } from "./surroundings.js";
import { stepTo } from "./travel.js";

/** `number` counts from 1, nearest first. Without one it is the nearest that the player is not at. */
export function travelToTomb(view: RogueView, number: number | undefined): Task {
  const tombs = nearestFirst(view.player, view.tombs);
  const elsewhere = tombs.find((tomb) => !isAt(view, tomb)) ?? tombs[0];
  const tomb = number === undefined ? elsewhere : tombs[number - 1];
  if (tomb) {
    return visit(tomb);
  }
  const known = tombs.length > 0 ? counted(tombs.length, "tomb") : "no tomb";
  return refuse(`You know of ${known} on this level.`);
}

export function travelToRunestone({ runestone }: RogueView): Task {
  return runestone ? visit(runestone) : refuse("You know of no runestone on this level.");
}

/** It ends on the prize of an open tomb, and leaves it lying. */
export function travelToPrize({ player, tombs }: RogueView): Task {
  const prizes = tombs.flatMap((tomb) => (tomb.sealed ? [] : tomb.prizes));
  const [prize] = nearestFirst(player, prizes);
  if (!prize) {
    return refuse("You know of no prize in an open tomb. Step on a tomb's seal to open it.");
  }
  if (samePoint(player, prize)) {
    return refuse("You are already on the prize.");
  }
  const follower = new RouteFollower();
  const isGoal = (tile: number): boolean => tile === tileOf(prize);
  return (here) => {
    return isGoal(here.at) ? { cause: "landmark" } : stepTo(isGoal, "the prize", here, follower);
  };
}

function refuse(line: string): Task {
  return () => ({ cause: "blocked", line });
}

/** Onto a runestone, or to the tile before a tomb's seal. */
function visit(place: Point): Task {
  const follower = new RouteFollower();
  let hasSetOut = false;

  return (here) => {
    const { view } = here;
    const tomb = tombSealedAt(view, place);
    if (!isAt(view, place)) {
      hasSetOut = true;
      return stepTo(goalAt(view, place), nameOf(view, place), here, follower);
    }
    if (tomb) {
      return { cause: "landmark", line: describeThreshold(here, tomb) };
    }
    // The step onto it has said that it is here.
    return { cause: "landmark", ...(!hasSetOut && { line: "You are already on the runestone." }) };
  };
}

function goalAt(view: RogueView, place: Point): (tile: number) => boolean {
  const steps = tombSealedAt(view, place) ? 1 : 0;
  return (tile) => GRID.steps(tile, tileOf(place)) <= steps;
}

function isAt(view: RogueView, place: Point): boolean {
  return goalAt(view, place)(tileOf(view.player));
}

function nameOf(view: RogueView, place: Point): string {
  return tombSealedAt(view, place)?.name ?? "the runestone";
}

function describeThreshold({ at }: Surroundings, tomb: TombView): string {
  const way = GRID.directionTo(at, tileOf(tomb));
  return `${tomb.name} is ${way ? `to the ${DIRECTION_NAMES[way]}` : "here"}. ${summarizeTomb(tomb)}`;
}

/** Empty if none is left. */
export function describeLandmarksLeft(view: RogueView): string {
  const places = landmarksIn(view).map((at) => {
    return `${nameOf(view, at)} (${describeOffset(view.player, at)})`;
  });
  const which = places.length > 1 ? "each in turn" : "it";
  return places.length > 0
    ? `You have left ${listed(places)}: explore again to walk to ${which}.`
    : "";
}

/** Once a level is explored, each further press walks to the next of its landmarks. */
export class Tour {
  readonly #visited = new Set<number>();
  /** The turn on which exploring last ended. Anything else that takes a turn ends the tour. */
  #turn: number | undefined;

  noteStop({ cause }: Stop, turn: number, isOnTour: boolean): void {
    if (!isOnTour) {
      this.#visited.clear();
    }
    this.#turn = cause === (isOnTour ? "landmark" : "done") ? turn : undefined;
  }

  /** Nothing, unless exploring has just ended and a landmark within reach has not had its visit. */
  next(here: Surroundings): Task | undefined {
    const { view, turn } = here;
    const place = landmarksIn(view).find((at) => {
      const isDue = turn === this.#turn && !this.#visited.has(tileOf(at));
      return isDue && (isAt(view, at) || safeRoute(here, goalAt(view, at)));
    });
    if (place) {
      this.#visited.add(tileOf(place));
    }
    return place && visit(place);
  }
}
