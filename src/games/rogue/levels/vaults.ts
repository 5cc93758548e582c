// A vault is a prize on a ledge in a chasm, in plain view, with one way in and a price on that way.
import { chance, pick, type Stream } from "../../../engine/random.js";
import type { Price } from "../frame.js";
import { CHASM, FLOOR, GRID } from "../terrain.js";
import type { Layout } from "./layout.js";
import { type Rectangle, tilesOf } from "./rooms.js";

export interface Vault {
  readonly price: Price;
  readonly prize: number;
  /** The way in, where a guard sleeps if there is one. */
  readonly gate: number;
}

/** The middle row, from the back: `*` is the prize. The rows above and below are chasm. */
const ROWS: Readonly<Record<Price, string>> = { guard: ":*.", traps: ":*^^", seal: ":*=" };

const PRICES = Object.keys(ROWS) as Price[];

/** Nothing, if no room has the space. */
export function buildVault(random: Stream, { tiles, rooms }: Layout): Vault | undefined {
  const price = pick(random, PRICES);
  const facesEast = chance(random, 50);
  const row = facesEast ? [...ROWS[price]] : [...ROWS[price]].reverse();
  // Bare floor all around it, so that it is in nobody's way.
  const surroundings = (tile: number): Rectangle => {
    return { x: GRID.x(tile) - 1, y: GRID.y(tile) - 2, width: row.length + 2, height: 5 };
  };
  const sites = rooms.flatMap((room) => {
    const floor = new Set(room.floor.filter((tile) => tiles[tile] === FLOOR));
    return [...floor].filter((tile) => tilesOf(surroundings(tile)).every((at) => floor.has(at)));
  });
  if (sites.length === 0) {
    return undefined;
  }
  const first = pick(random, sites);
  row.forEach((mark, index) => {
    tiles[first + index - GRID.width] = CHASM;
    tiles[first + index] = mark === "*" ? FLOOR : mark.charCodeAt(0);
    tiles[first + index + GRID.width] = CHASM;
  });
  return { price, prize: first + row.indexOf("*"), gate: first + (facesEast ? row.length - 1 : 0) };
}
