// The creatures and items of a new level.
import { pickWeighted, roll, type Stream } from "../../../engine/random.js";
import { createCreature, promote, rollCreature, rollGuard } from "../creatures/spawn.js";
import { has, PACK_SIZE } from "../creatures/traits.js";
import { createItem, rollItem, weightAt } from "../depth.js";
import { isGear } from "../items/facts.js";
import type { Creature, FloorItem, Level } from "../state.js";
import { GRID, LIGHT_RADIUS } from "../terrain.js";
import type { Content } from "../types.js";
import { floorOf } from "./furnish.js";
import type { Layout } from "./layout.js";
import type { Vault } from "./vaults.js";

interface Source {
  readonly random: Stream;
  readonly content: Content;
  readonly depth: number;
}

type Stock = Pick<Level, "creatures" | "items">;

/** A vault's prize is gear from this much deeper. */
const PRIZE_LEAD = 4;

export function stock(source: Source, layout: Layout, vault: Vault | undefined): Stock {
  const { random, content, depth } = source;
  const found = vault ? stockVault(source, vault) : { creatures: [], items: [] };
  const floor = floorOf(layout).filter((tile) => tile !== vault?.prize && tile !== vault?.gate);
  for (let count = 0; count < content.level.items && floor.length > 0; count++) {
    const at = drawTile(random, floor);
    found.items.push({ ...rollItem(random, content, depth), at, seen: false });
  }
  // Nothing lies in wait for a player who has just come down.
  const lairs = floor.filter((tile) => GRID.distanceSquared(tile, layout.up) > LIGHT_RADIUS ** 2);
  for (let band = 0; band < content.level.creatures && lairs.length > 0; band++) {
    const leader = rollCreature(random, content, depth, drawTile(random, lairs));
    const company = companyOf(source, leader, lairs);
    for (const member of [leader, ...company]) {
      member.band = company.length > 0 ? band : null;
      if (has(member, "disguised")) {
        const { at } = member;
        found.items.push({ ...rollItem(random, content, depth), at, seen: false, mimic: member });
      } else {
        found.creatures.push(member);
      }
    }
  }
  // In order of place, so that a list's order tells no mimic from an item.
  found.items.sort((a, b) => a.at - b.at);
  return found;
}

/** Takes any tile out of the list. */
function drawTile(random: Stream, tiles: number[]): number {
  const [tile = 0] = tiles.splice(roll(random, 0, tiles.length - 1), 1);
  return tile;
}

/** Its companions take the nearest of the lairs, out of the list. */
function companyOf(
  { random, content, depth }: Source,
  leader: Creature,
  lairs: number[],
): Creature[] {
  const packmates = has(leader, "pack") ? PACK_SIZE - 1 : 0;
  const count = packmates + (has(leader, "escorted") ? 1 : 0);
  if (count === 0) {
    return [];
  }
  lairs.sort((a, b) => GRID.steps(a, leader.at) - GRID.steps(b, leader.at) || a - b);
  return lairs.splice(0, count).flatMap((at, index) => {
    const isPackmate = index < packmates;
    return isPackmate
      ? createCreature(content, leader.type, depth, at)
      : (rollGuard(random, content, depth, at) ?? []);
  });
}

function stockVault(source: Source, { price, prize, gate }: Vault): Stock {
  const { random, content, depth } = source;
  const items: FloorItem[] = [{ ...rollPrize(source), at: prize, seen: false, price }];
  const plain = price === "guard" ? rollGuard(random, content, depth, gate) : undefined;
  if (!plain) {
    // With nothing in the content to guard it, there is no price and so no prize.
    return { creatures: [], items: price === "guard" ? [] : items };
  }
  const guard = promote(random, content, depth, plain);
  return { creatures: [{ ...guard, traits: [...guard.traits, "dormant"] }], items };
}

function rollPrize({ random, content, depth }: Source): Pick<FloorItem, "type" | "bonus"> {
  const deeper = depth + PRIZE_LEAD;
  const gear = Object.fromEntries(
    Object.entries(content.items).filter(
      ([, row]) => isGear(row.kind) && weightAt(deeper, row) > 0,
    ),
  );
  const choices = Object.keys(gear).length > 0 ? gear : content.items;
  return createItem(
    content,
    pickWeighted(random, choices, (row) => weightAt(deeper, row)),
    deeper,
  );
}
