// The square of tiles around the player in which hunters are tracked. Its fixed size is what keeps a
// turn's thinking from growing with the map.
import { type Direction, Grid, type Point } from "../../../engine/grid.js";
import type { HunterKind } from "../content/hunters.js";
import { LOOK_RANGE } from "../frame/chart.js";
import { type DoomView, hasShelter, rulesOf } from "../frame/view.js";
import { type KnownMap, TILE } from "./known-map.js";

/** What the explorer expects of a kind of hunter. */
interface Expectations {
  /** Against 1 for each way that it could step: the weight of its standing still. */
  readonly idling: number;
  /** Likewise, the added weight of a step toward a player who is within its sight. */
  readonly homing: number;
  /** How much more a step toward the goal is worth than it is against a zombie. */
  readonly haste: number;
}

const EXPECTATIONS: Readonly<Record<HunterKind, Expectations>> = {
  zombie: { idling: 0, homing: 0, haste: 1 },
  tracker: { idling: 2, homing: 4, haste: 25 },
  looter: { idling: 4, homing: 0, haste: 15 },
};

export function expectationsOf(view: DoomView): Expectations {
  return EXPECTATIONS[rulesOf(view).hunter];
}

export const REACH = 9;
export const VICINITY = new Grid(2 * REACH + 1, 2 * REACH + 1);
/** The player's spot. A tile of the vicinity is a "spot", to tell it from a tile of the known map. */
export const CENTER = VICINITY.tileAt(REACH, REACH);

/** What a step adds to a spot that is not on the rim. */
export const STRIDES: Readonly<Record<Direction, number>> = {
  n: -VICINITY.width,
  e: 1,
  s: VICINITY.width,
  w: -1,
};

export class Vicinity {
  /** By spot: its tile in the known map. */
  readonly tiles = new Int32Array(VICINITY.size);
  /** By spot: 1 where a hunter may stand. What is unseen is taken for floor. */
  readonly floor = new Uint8Array(VICINITY.size);
  center: Point = { x: 0, y: 0 };
  #expected: Expectations | undefined;

  centerOnPlayer(view: DoomView, map: KnownMap): void {
    const center = view.player;
    const shelters = hasShelter(view);
    this.center = center;
    this.#expected = expectationsOf(view);
    let spot = 0;
    for (let y = center.y - REACH; y <= center.y + REACH; y++) {
      const first = map.tileOf({ x: center.x - REACH, y });
      for (let tile = first; tile < first + VICINITY.width; tile++) {
        const terrain = map.terrainOf(tile);
        const isPrize = terrain === TILE.gold || terrain === TILE.exit;
        const isBarred = terrain === TILE.wall || (isPrize && shelters);
        this.tiles[spot] = tile;
        this.floor[spot] = isBarred ? 0 : 1;
        spot++;
      }
    }
  }

  spotOf({ x, y }: Point): number {
    return VICINITY.tileAt(x - this.center.x + REACH, y - this.center.y + REACH);
  }

  /**
   * Writes to `after` where hunters may be one turn on from `before`: each takes one of its ways by
   * weight, or stays. Those on the rim are lost, as are those over `steps` from the player.
   */
  spread(before: Float32Array, after: Float32Array, steps: number): void {
    const { floor } = this;
    const { width, height } = VICINITY;
    const { idling = 0, homing = 0 } = this.#expected ?? {};
    after.fill(0);
    for (let y = 1; y < height - 1; y++) {
      const dy = y - REACH;
      const middle = y * width + REACH;
      const span = Math.min(REACH - 1, steps - Math.abs(dy));
      for (let spot = middle - span; spot <= middle + span; spot++) {
        const chance = before[spot] ?? 0;
        if (chance === 0) {
          continue;
        }
        const dx = spot - middle;
        const toward = Math.max(Math.abs(dx), Math.abs(dy)) <= LOOK_RANGE ? 1 + homing : 1;
        const north = (floor[spot - width] ?? 0) * (dy > 0 ? toward : 1);
        const east = (floor[spot + 1] ?? 0) * (dx < 0 ? toward : 1);
        const south = (floor[spot + width] ?? 0) * (dy < 0 ? toward : 1);
        const west = (floor[spot - 1] ?? 0) * (dx > 0 ? toward : 1);
        const ways = north + east + south + west + idling;
        if (ways === 0) {
          after[spot] = chance;
          continue;
        }
        const share = chance / ways;
        after[spot] = (after[spot] ?? 0) + share * idling;
        after[spot - width] = (after[spot - width] ?? 0) + share * north;
        after[spot + 1] = (after[spot + 1] ?? 0) + share * east;
        after[spot + width] = (after[spot + width] ?? 0) + share * south;
        after[spot - 1] = (after[spot - 1] ?? 0) + share * west;
      }
    }
  }
}
