// A bare roguelike turn in rot-js: a step, sight at radius 8, and ten creatures, of which three chase by A*.
import * as ROT from "rot-js";

const WIDTH = 79;
const HEIGHT = 20;
const LEVELS = 20;
const CREATURES = 10;
const HUNTERS = 3;

/** @typedef {{ x: number, y: number }} Place */

class PeerLevel {
  #open = new Uint8Array(WIDTH * HEIGHT);
  #seen = new Uint8Array(WIDTH * HEIGHT);
  /** @type {Place[]} */
  #floor = [];

  /** @type {(x: number, y: number) => boolean} */
  #isOpen = (x, y) =>
    x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && this.#open[y * WIDTH + x] === 1;

  #sight = new ROT.FOV.RecursiveShadowcasting(this.#isOpen);
  #player;
  #creatures;

  /** @param {number} seed */
  constructor(seed) {
    ROT.RNG.setSeed(seed);
    new ROT.Map.Digger(WIDTH, HEIGHT).create((x, y, isWall) => {
      if (!isWall) {
        this.#open[y * WIDTH + x] = 1;
        this.#floor.push({ x, y });
      }
    });
    this.#player = this.#putAnywhere({ x: 0, y: 0 });
    this.#creatures = Array.from({ length: CREATURES }, () => this.#putAnywhere({ x: 0, y: 0 }));
  }

  playTurn() {
    this.#wander(this.#player);
    this.#sight.compute(this.#player.x, this.#player.y, 8, (x, y) => {
      this.#seen[y * WIDTH + x] = 1;
    });
    this.#creatures.forEach((creature, index) => {
      if (index < HUNTERS) {
        this.#chase(creature);
      } else {
        this.#wander(creature);
      }
    });
  }

  /** @param {Place} walker */
  #putAnywhere(walker) {
    return Object.assign(walker, ROT.RNG.getItem(this.#floor));
  }

  /** @param {Place} walker */
  #wander(walker) {
    const [dx = 0, dy = 0] = ROT.RNG.getItem(ROT.DIRS[4]) ?? [];
    if (this.#isOpen(walker.x + dx, walker.y + dy)) {
      walker.x += dx;
      walker.y += dy;
    }
  }

  /**
   * One that would arrive starts again from somewhere else.
   * @param {Place} hunter
   */
  #chase(hunter) {
    const path = pathBetween(hunter, this.#player, this.#isOpen);
    if (path.length > 2) {
      Object.assign(hunter, path[1]);
    } else {
      this.#putAnywhere(hunter);
    }
  }
}

/**
 * With both ends.
 * @param {Place} from
 * @param {Place} to
 * @param {(x: number, y: number) => boolean} isOpen
 */
export function pathBetween(from, to, isOpen) {
  /** @type {Place[]} */
  const path = [];
  const search = new ROT.Path.AStar(to.x, to.y, isOpen, { topology: 4 });
  search.compute(from.x, from.y, (x, y) => path.push({ x, y }));
  return path;
}

/** Gives work that plays a turn on each of its levels, and tells how many that was. */
export function peerTurns() {
  const levels = Array.from({ length: LEVELS }, (_, index) => new PeerLevel(1000 + index));
  return () => {
    for (const level of levels) {
      level.playTurn();
    }
    return levels.length;
  };
}
