// Where hunters may be: for each spot near the player, the chance that one stands there.
import type { Frame } from "../../../engine/game.js";
import type { Point } from "../../../engine/grid.js";
import { LOOK_RANGE } from "../frame/chart.js";
import { rulesOf } from "../frame/view.js";
import type { Doom } from "../types.js";
import type { KnownMap } from "./known-map.js";
import { CENTER, REACH, VICINITY, Vicinity } from "./vicinity.js";

/** A map is taken to have this many open tiles, until more have been seen. */
const LEAST_AREA = 150;

/** Spots this near the rim cannot be tracked, since hunters come to them from beyond. */
const FRINGE = 2;

/** No plan goes farther than this, or looks further ahead. */
export const HORIZON = { steps: 4, turns: 7 };

export class HunterChances {
  readonly vicinity = new Vicinity();
  /** By turns from now. The first is the present; the others are worked out when asked for. */
  readonly #byTurn: Float32Array[] = [];
  #turnsKnown = 0;

  /**
   * The chances by spot once the hunters have moved `turns` more times. Past the first turn, they are
   * worked out only as far as they can bear on a plan.
   */
  after(turns: number): Float32Array {
    this.#byTurn[turns] ??= new Float32Array(VICINITY.size);
    const chances = this.#byTurn[turns];
    if (turns > this.#turnsKnown) {
      const steps = turns === 1 ? 2 * REACH : HORIZON.steps + HORIZON.turns - turns + 1;
      this.vicinity.spread(this.after(turns - 1), chances, steps);
      this.#turnsKnown = turns;
    }
    return chances;
  }

  /** Moves on by the one turn that led to this frame. After turns that it has not seen, it starts afresh. */
  follow(frame: Frame<Doom>, map: KnownMap, hasMissedTurns: boolean): void {
    const { player } = frame.view;
    const expected = this.after(1);
    const shift = this.vicinity.spotOf(player) - CENTER;
    this.vicinity.centerOnPlayer(frame.view, map);
    this.#turnsKnown = 0;

    const chances = this.after(0);
    const usual = chancesByColor(frame, map);
    const trackedReach = hasMissedTurns ? -1 : REACH - FRINGE;
    let spot = 0;
    for (let dy = -REACH; dy <= REACH; dy++) {
      for (let dx = -REACH; dx <= REACH; dx++) {
        const isTracked = Math.max(Math.abs(dx), Math.abs(dy)) <= trackedReach;
        const chance = isTracked ? expected[spot + shift] : usual[(dx + dy) & 1];
        chances[spot] = (chance ?? 0) * (this.vicinity.floor[spot] ?? 0);
        spot++;
      }
    }
    this.#observe(frame, chances);
  }

  #observe({ view, events, turn }: Frame<Doom>, chances: Float32Array): void {
    const inSight = view.hunters.filter((hunter) => hunter.turn === turn);
    const { hunters, lantern } = rulesOf(view);
    if (inSight.length === hunters) {
      chances.fill(0);
    } else {
      // To be alive is to know that no hunter stands here, even without a LOOK.
      const hasLooked = lantern || events.some((event) => event.type === "look");
      ruleOut(chances, hasLooked ? LOOK_RANGE : 0, hunters - inSight.length);
    }
    for (const hunter of inSight) {
      chances[this.vicinity.spotOf(hunter)] = 1;
    }
  }
}

/** The chance that a hunter stands on a tile of which nothing is known. */
export function usualChance(map: KnownMap): number {
  return 1 / Math.max(LEAST_AREA, map.area);
}

/**
 * The usual chance at an even and at an odd number of steps from the player. A zombie changes color
 * on the checkerboard every turn, so one sighting tells its color from then on.
 */
function chancesByColor({ view, turn }: Frame<Doom>, map: KnownMap): [number, number] {
  const chance = usualChance(map);
  const { hunter: kind, hunters } = rulesOf(view);
  if (view.hunters.length === 0 || hunters > 1 || kind !== "zombie") {
    return [chance * hunters, chance * hunters];
  }
  const colorOf = ({ x, y }: Point, when: number): number => (x + y + when) & 1;
  const own = colorOf(view.player, turn);
  const even = view.hunters.filter((hunter) => colorOf(hunter, hunter.turn) === own).length;
  return [2 * chance * even, 2 * chance * (view.hunters.length - even)];
}

/** Clears the spots within `reach` of the player. A hunter that is not there is likelier elsewhere. */
function ruleOut(chances: Float32Array, reach: number, hunters: number): void {
  const before = sum(chances);
  for (let dy = -reach; dy <= reach; dy++) {
    const middle = CENTER + dy * VICINITY.width;
    chances.fill(0, middle - reach, middle + reach + 1);
  }
  const after = sum(chances);
  // The guess for unseen tiles is generous, and may already add up to more hunters than there are.
  if (after > 0 && after < hunters) {
    const scale = hunters / Math.max(after, hunters - (before - after));
    for (let spot = 0; spot < chances.length; spot++) {
      chances[spot] = (chances[spot] ?? 0) * scale;
    }
  }
}

function sum(chances: Float32Array): number {
  let total = 0;
  for (let spot = 0; spot < chances.length; spot++) {
    total += chances[spot] ?? 0;
  }
  return total;
}
