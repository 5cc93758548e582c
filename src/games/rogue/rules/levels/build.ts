import { rowOf } from "../../../../engine/game.js";
import { chance, createStream, pickWeighted } from "../../../../engine/random.js";
import { GRID, UNKNOWN } from "../../frame/terrain.js";
import { TRAIT_REGISTRY } from "../creatures/traits.js";
import { weightAt } from "../depth.js";
import type { Level } from "../state.js";
import type { Content } from "../world.js";
import { furnish, openChasms } from "./furnish.js";
import { digLayout } from "./layout.js";
import { stock } from "./stock.js";
import { buildVault } from "./vaults.js";

/** A level owes nothing to play: only to the seed and its depth. */
export function buildLevel(seed: string, content: Content, depth: number): Level {
  const random = createStream(seed, `rogue level ${depth}`);
  const styleId = pickWeighted(random, content.styles, (row) => weightAt(depth, row));
  const style = rowOf(content.styles, styleId);
  const layout = digLayout(random, style.rooms);
  openChasms(random, layout, style.chasms);
  // The first level is for learning the plain rules.
  const isPastFirst = depth > 1;
  const hasVault = isPastFirst && chance(random, content.level.vault);
  const vault = hasVault ? buildVault(random, layout) : undefined;
  furnish(random, layout, style, isPastFirst && chance(random, content.level.shrine));

  const { tiles, up, down } = layout;
  const { creatures, items } = stock(
    { random, content, depth, traits: TRAIT_REGISTRY },
    layout,
    vault,
  );
  return {
    depth,
    style: styleId,
    tiles,
    known: new Uint8Array(GRID.size).fill(UNKNOWN),
    up,
    down,
    creatures,
    items,
    risen: 0,
    stepsAbove: isPastFirst ? null : 0,
  };
}
