import type { Progress } from "../../../engine/game.js";
import type { Point } from "../../../engine/grid.js";
import type { Stream } from "../../../engine/random.js";
import type { Chart } from "../frame/chart.js";
import type { Sighting } from "../frame/view.js";

export interface Mover {
  readonly start: Point;
  at: Point;
  /** Each step taken, as n, e, s or w. A string, so that clones share it. */
  steps: string;
}

/** All that a hunter knows. A zombie makes no use of it. */
export interface Mind {
  /** Its own, so that no roll of another's can tell it anything. */
  random: Stream;
  chart: Chart;
  /** The steps that it means to take next, as n, e, s or w. */
  route: string;
  /** Where it last saw the player, while that is worth going by. */
  quarry: Point | null;
  gold: number;
  goldToWin: number | null;
}

export interface Hunter extends Mover {
  mind: Mind;
  /** A map's `B` may be walled off, and then its gold is not the player's. */
  readonly sharesRegion: boolean;
}

/** Positions here are the map's own. Only the view makes them relative to the start. */
export interface DoomState extends Progress {
  random: Stream;
  player: Mover;
  hunters: Hunter[];
  sightings: Sighting[];
  gold: number;
  /** How much more gold the player's region can lose, and still be won. */
  spareGold: number;
  /** The tiles whose gold is gone, by "x,y". */
  taken: Record<string, true>;
  knowsGoal: boolean;
  chart: Chart;
}
