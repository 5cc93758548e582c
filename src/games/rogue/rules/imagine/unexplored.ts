// The unexplored part of the player's level, furnished and stocked by the rules that make a new one.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { leastBy } from "../../../../engine/math.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { chance, pick, roll, type Stream } from "../../../../engine/random.js";
import { tileOf } from "../../frame/reading.js";
import {
  DOOR,
  DOWN_STAIRS,
  GRID,
  isWalkable,
  RUNESTONE,
  SHRINE,
  UNKNOWN,
  UP_STAIRS,
  WALL,
} from "../../frame/terrain.js";
import type { ItemFacts, RogueView } from "../../frame/view.js";
import type { SpawnSource } from "../creatures/spawn.js";
import { createTreasure, TEACHING_DEPTHS } from "../depth.js";
import { treasureWorthOf } from "../items/facts.js";
import { buryKing } from "../kings/burial.js";
import { kingAt } from "../kings/succession.js";
import { hasRunestone } from "../levels/build.js";
import { floorOf, furnish } from "../levels/furnish.js";
import type { Layout } from "../levels/layout.js";
import { stock } from "../levels/stock.js";
import { rollPrizes, stockTomb } from "../levels/tomb-stock.js";
import { cutTombs } from "../levels/tombs.js";
import type { FloorItem, Level, Tomb } from "../state.js";
import { dealTreasure } from "../treasure/deck.js";
import { withGlimpses } from "./glimpses.js";
import { Ground } from "./ground.js";

/** About the floor of a level's rooms. The unexplored part holds its share of what a level holds. */
const USUAL_FLOOR = 250;

/** `tiles` is the whole level. The lists hold only what has not been seen. */
export function imagineUnexplored(
  source: SpawnSource,
  seed: string,
  view: RogueView,
  known: Uint8Array,
): Pick<Level, "tiles" | "creatures" | "items" | "tombs"> {
  const { random, content, depth } = source;
  if (content.trial) {
    // Its map is known from the start.
    const tiles = known.map((terrain) => (terrain === UNKNOWN ? WALL : terrain));
    return { tiles, creatures: [], items: [], tombs: [] };
  }
  const style = rowOf(content.styles, view.style);
  const here = tileOf(view.player);
  const fixed = withGlimpses(known, view);
  const ground = new Ground(random, style.rooms, fixed, here);
  const { tiles, rooms } = ground;
  for (const stairs of [UP_STAIRS, DOWN_STAIRS]) {
    if (!known.includes(stairs)) {
      tiles[placeForStairs(random, ground, known, here)] = stairs;
    }
  }
  if (rooms.length === 0) {
    return { tiles, creatures: [], items: [], tombs: [] };
  }

  // The rules get a level in which all that is fixed is neither rock nor floor, so they leave it alone.
  const layout: Layout = {
    tiles: tiles.slice(),
    rooms,
    roomAt: new Uint8Array(GRID.size),
    up: here,
    down: tiles.indexOf(DOWN_STAIRS),
  };
  for (let tile = 0; tile < GRID.size; tile++) {
    if (fixed[tile] !== UNKNOWN) {
      layout.tiles[tile] = UNKNOWN;
    }
  }
  rooms.forEach(({ floor }, index) => {
    for (const tile of floor) {
      layout.roomAt[tile] = index + 1;
    }
  });
  const floor = floorOf(layout);
  const percent = Math.min(100, Math.ceil((100 * floor.length) / USUAL_FLOOR));
  const share = (count: number): number =>
    Math.floor((count * percent + roll(random, 0, 99)) / 100);

  const buried = bury(source, seed, view, layout, share);
  if (
    hasRunestone(content, depth) &&
    known[layout.down] === UNKNOWN &&
    !known.includes(RUNESTONE)
  ) {
    const tile = leastBy(floor, (at) => GRID.steps(at, layout.down));
    if (tile !== undefined) {
      layout.tiles[tile] = RUNESTONE;
    }
  }
  const mayHaveShrine = depth > TEACHING_DEPTHS && !known.includes(SHRINE);
  const fittings = {
    traps: share(style.traps),
    grass: share(style.grass),
    water: share(style.water),
  };
  furnish(
    random,
    layout,
    { ...style, ...fittings },
    mayHaveShrine && chance(random, share(content.level.shrine)),
  );
  const { creatures, items } = stock(source, layout, undefined);
  for (let tile = 0; tile < GRID.size; tile++) {
    if (fixed[tile] === UNKNOWN) {
      tiles[tile] = layout.tiles[tile] ?? WALL;
    }
  }
  return {
    tiles,
    creatures: creatures.filter(() => chance(random, percent)),
    items: [...items.filter(() => chance(random, percent)), ...buried.flatMap((it) => it.items)],
    tombs: buried.map(({ tomb }) => freeze(tomb)),
  };
}

/** In the farther half of the new rooms, or else on any unknown tile that can be walked to. */
function placeForStairs(random: Stream, ground: Ground, known: Uint8Array, here: number): number {
  const { tiles, rooms } = ground;
  const isSpare = (tile: number): boolean => {
    return known[tile] === UNKNOWN && ![UP_STAIRS, DOWN_STAIRS, DOOR].includes(tiles[tile] ?? WALL);
  };
  const from =
    [known.indexOf(UP_STAIRS), known.indexOf(DOWN_STAIRS), here].find((it) => it >= 0) ?? here;
  const floor = rooms
    .flatMap((room) => room.floor)
    .filter(isSpare)
    .map((tile) => GRID.steps(from, tile) * GRID.size + tile);
  if (floor.length > 0) {
    return pick(random, [...new Int32Array(floor).sort().subarray(floor.length >> 1)]) % GRID.size;
  }
  const ways = new DistanceMap(GRID, (tile) => isWalkable(tiles, tile) || ground.isFree(tile));
  const tile = ways.from(here).nearest(isSpare);
  if (tile === undefined) {
    throw new RangeError("its map has no place for stairs");
  }
  return tile;
}

/** The tombs that the player has yet to find, and the king's if there is no sign of him. */
function bury(
  source: SpawnSource,
  seed: string,
  view: RogueView,
  layout: Layout,
  share: (count: number) => number,
): { tomb: Tomb; items: FloorItem[] }[] {
  const { random, content, depth } = source;
  const king = hasMetKing(source, view) ? undefined : kingAt(seed, content, depth);
  const royal = cutTombs(random, content, layout, { depth, count: king ? 1 : 0, royal: true });
  const count = Math.min(share(content.level.tombs - 1), content.level.tombs - view.tombs.length);
  const sites = cutTombs(random, content, layout, { depth, count, royal: false });
  const hasTreasure = view.items.some(({ curse }) => curse) || !chance(random, share(100));
  const treasure = hasTreasure ? undefined : dealTreasure(seed, content, depth);
  return [
    ...royal.flatMap((site) => (king ? buryKing(source, site, king) : [])),
    ...sites.map((site, index) => stockTomb(source, site, rollPrizes(source, index, treasure))),
  ];
}

function hasMetKing({ content, depth }: SpawnSource, view: RogueView): boolean {
  const prizes = Object.values(content.kings).map(({ prize }) => prize);
  const isOfThisDepth = ({ type, worth }: ItemFacts): boolean => {
    return (
      prizes.includes(type) &&
      worth === treasureWorthOf(content, createTreasure(content, type, depth))
    );
  };
  return (
    view.creatures.some(({ king }) => king) ||
    [...view.items, ...view.inventory].some(isOfThisDepth)
  );
}
