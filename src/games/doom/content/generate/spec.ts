// What a new map is to be like: the options, checked, with the gaps filled in.
import type { Size } from "../../../../engine/grid.js";
import { badOption } from "../../../../engine/options.js";
import { counted, withCommas } from "../../../../engine/text.js";
import { MAX_MAP_SIDE } from "../map/map.js";
import { CLASSIC_MOST_EXITS, CLASSIC_MOST_GOLD } from "../map/playable.js";
import type { MapStyle } from "./styles.js";

/** Each number is whole, and not negative. */
export interface GeneratorOptions {
  readonly size?: Size | undefined;
  /** Without it, the seed picks one. */
  readonly style?: MapStyle | undefined;
  readonly gold?: number | undefined;
  readonly exits?: number | undefined;
  readonly win?: number | undefined;
}

interface MapSpec extends Size {
  readonly gold: number;
  readonly exits: number;
  readonly win: number;
}

export const USUAL_MAP_SIZE: Size = { width: 40, height: 20 };

/** Unasked, a small map gets one gold for so many tiles, and likewise exits. */
const TILES_FOR_A_GOLD = 30;
const TILES_FOR_AN_EXIT = 100;

/** Throws a BarrowError if no map can meet the options. Whether one can never depends on the seed. */
export function mapSpecFor(options: GeneratorOptions): MapSpec {
  const { width, height } = options.size ?? USUAL_MAP_SIZE;
  const size = `${withCommas(width)} by ${withCommas(height)}`;
  if (Math.max(width, height) > MAX_MAP_SIDE) {
    throw badOption(`a map of ${size} is over the limit of ${withCommas(MAX_MAP_SIDE)} a side.`);
  }
  if (Math.min(width, height) < 3) {
    throw badOption(`a map of ${size} has no room inside its walls. Each side must be 3 or more.`);
  }
  const inside = (width - 2) * (height - 2);
  const usual = (tilesForOne: number, most: number): number => {
    return Math.min(most, Math.ceil(inside / tilesForOne));
  };
  const gold =
    options.gold ?? Math.max(options.win ?? 0, usual(TILES_FOR_A_GOLD, CLASSIC_MOST_GOLD));
  const exits = options.exits ?? usual(TILES_FOR_AN_EXIT, CLASSIC_MOST_EXITS);
  const win = options.win ?? Math.min(gold, Math.floor(gold / 2) + 1);
  if (exits === 0) {
    throw badOption("a map with no exit cannot be won.");
  }
  if (win > gold) {
    const amounts = `${withCommas(gold)} gold cannot be won if a win takes ${withCommas(win)}`;
    throw badOption(`a map with ${amounts}.`);
  }
  if (gold + exits > inside) {
    const room = `a map of ${size} has ${counted(inside, "tile")} inside its walls`;
    throw badOption(`${room}: too few for ${withCommas(gold)} gold and ${counted(exits, "exit")}.`);
  }
  return { width, height, gold, exits, win };
}
