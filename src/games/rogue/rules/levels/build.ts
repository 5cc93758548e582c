import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { leastBy } from "../../../../engine/math.js";
import {
  chance,
  createStream,
  pickWeighted,
  roll,
  type Stream,
} from "../../../../engine/random.js";
import type { Style } from "../../content/schema.js";
import { GRID, RUNESTONE, UNKNOWN } from "../../frame/terrain.js";
import { TRAIT_REGISTRY } from "../creatures/traits.js";
import { TEACHING_DEPTHS, weightAt } from "../depth.js";
import { buryKing, leaveSnare } from "../kings/burial.js";
import { kingAt } from "../kings/succession.js";
import type { Level } from "../state.js";
import { dealTreasure } from "../treasure/deck.js";
import type { Content } from "../world.js";
import { floorOf, furnish, openChasms } from "./furnish.js";
import { digLayout, type Layout } from "./layout.js";
import { stock } from "./stock.js";
import { rollPrizes, stockTomb } from "./tomb-stock.js";
import { cutTombs, type TombSite, type WantedTombs } from "./tombs.js";
import { buildVault, type Vault } from "./vaults.js";

const MOST_DIGS = 20;

/** A level owes nothing to play: only to the seed and its depth. */
export function buildLevel(seed: string, content: Content, depth: number): Level {
  const random = createStream(seed, `rogue level ${depth}`);
  const styleId = pickWeighted(random, content.styles, (row) => weightAt(depth, row));
  const style = rowOf(content.styles, styleId);
  const king = kingAt(seed, content, depth);
  const { layout, royalSites } = dig(random, content, style, {
    depth,
    count: king ? 1 : 0,
    royal: true,
  });
  const isPastLessons = depth > TEACHING_DEPTHS;
  const hasVault = isPastLessons && chance(random, content.level.vault);
  const vault = hasVault ? buildVault(random, layout) : undefined;
  const count = content.level.tombs - (isPastLessons && !king ? roll(random, 0, 1) : 1);
  const sites = cutTombs(random, content, layout, { depth, count, royal: false });
  if (hasRunestone(content, depth)) {
    raiseRunestone(layout, vault);
  }
  furnish(random, layout, style, isPastLessons && chance(random, content.level.shrine));

  const source = { random, content, depth, style: styleId, traits: TRAIT_REGISTRY };
  const { creatures, items } = stock(source, layout, vault);
  const treasure = dealTreasure(seed, content, depth);
  const stocked = sites.map((site, index) => {
    return stockTomb(source, site, rollPrizes(source, index, treasure));
  });
  if (king) {
    stocked.push(...royalSites.map((site) => buryKing(source, site, king)));
  }
  if (king || kingAt(seed, content, depth + 1)) {
    items.push(...leaveSnare(source, layout, items));
  }
  const { tiles, up, down } = layout;
  return {
    depth,
    style: styleId,
    tiles,
    known: new Uint8Array(GRID.size).fill(UNKNOWN),
    up,
    down,
    creatures,
    // In order of place, so that a list's order tells no mimic from an item.
    items: [...items, ...stocked.flatMap((it) => it.items)].sort((a, b) => a.at - b.at),
    tombs: stocked.map(({ tomb }) => freeze(tomb)),
    risen: 0,
    gloating: 0,
    stepsAbove: depth > 1 ? null : 0,
  };
}

/** The stairs above have promised a king, so a layout with no space for his tomb is dug again. */
function dig(
  random: Stream,
  content: Content,
  style: Style,
  royal: WantedTombs,
): { layout: Layout; royalSites: TombSite[] } {
  for (let digs = 1; ; digs++) {
    const layout = digLayout(random, style.rooms);
    openChasms(random, layout, style.chasms);
    const royalSites = cutTombs(random, content, layout, royal);
    if (royalSites.length === royal.count || digs === MOST_DIGS) {
      return { layout, royalSites };
    }
  }
}

export function hasRunestone({ level: { runestoneEvery } }: Content, depth: number): boolean {
  return runestoneEvery > 0 && (depth - 1) % runestoneEvery === 0;
}

/** Beside the stairs down, where nobody misses it. */
function raiseRunestone(layout: Layout, vault: Vault | undefined): void {
  const floor = floorOf(layout).filter((tile) => tile !== vault?.prize && tile !== vault?.gate);
  const tile = leastBy(floor, (at) => GRID.steps(at, layout.down));
  if (tile !== undefined) {
    layout.tiles[tile] = RUNESTONE;
  }
}
