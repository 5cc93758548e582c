// A vault is a prize on a ledge in a chasm, in plain view, with one way in and a price on that way.
import { chance, pick, type Stream } from "../../../../engine/random.js";
import { CHASM, FLOOR, GRID } from "../../frame/terrain.js";
import type { Price } from "../../frame/view.js";
import { floorOf } from "./furnish.js";
import type { Layout } from "./layout.js";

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
export function buildVault(random: Stream, layout: Layout): Vault | undefined {
  const { tiles } = layout;
  const price = pick(random, PRICES);
  const facesEast = chance(random, 50);
  const row = facesEast ? [...ROWS[price]] : [...ROWS[price]].reverse();
  const sites = floorOf(layout).filter((tile) => hasSpace(layout, tile, row.length));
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

/** Bare floor of one room all around it, so that it is in nobody's way. */
function hasSpace({ tiles, roomAt }: Layout, first: number, length: number): boolean {
  for (let down = -2; down <= 2; down++) {
    for (let along = -1; along <= length; along++) {
      const tile = first + down * GRID.width + along;
      if (tiles[tile] !== FLOOR || roomAt[tile] !== roomAt[first]) {
        return false;
      }
    }
  }
  return true;
}
