// How creatures and items grow with depth. Nothing here has a ceiling.

import type { Frozen } from "../../../engine/freeze.js";
import { rowOf } from "../../../engine/game.js";
import { memoByIdentity, memoByText } from "../../../engine/memo.js";
import { oddsOf, pickByOdds, type Stream } from "../../../engine/random.js";
import { livesIn } from "../content/habitat.js";
import { kindOf } from "../content/kinds.js";
import type { CreatureType, ItemKind, Rarity } from "../content/schema.js";
import type { Creature, Item } from "./state.js";
import type { Content } from "./world.js";

type Figures = Pick<Creature, "hp" | "attack" | "defense" | "xp">;

/** Far beyond the built-in content's reach. It keeps every sum exact, whatever a file asks for. */
export const MOST_XP = 10 ** 15;

/** These bring in one new thing at a time: few kinds of creature, fewer tombs, and no vault or shrine. */
export const TEACHING_DEPTHS = 2;

/** For what follows from the content and a depth alone. */
export function memoByDepth<Result>(
  make: (content: Content, depth: number) => Result,
): (content: Content, depth: number) => Result {
  const resultsOf = memoByIdentity((content: Content) => {
    return memoByText((depth) => make(content, Number(depth)));
  });
  return (content, depth) => resultsOf(content)(String(depth));
}

/** What `hundredths` a level comes to by this depth. */
function grown(hundredths: number, depth: number): number {
  return Math.floor((hundredths * (depth - 1)) / 100);
}

export function weightAt(depth: number, { minDepth, maxDepth = depth, weight }: Rarity): number {
  return minDepth <= depth && depth <= maxDepth ? weight : 0;
}

/** Whose creatures a depth has: its own, unless a content file leaves a teaching depth none. */
export function depthOfKinds(rows: readonly Rarity[], depth: number): number {
  const borrows = depth <= TEACHING_DEPTHS && !rows.some((row) => weightAt(depth, row) > 0);
  return borrows ? depthOfKinds(rows, depth + 1) : depth;
}

/** The depth at which plain growth would bring creatures' attack and hp as far. */
export function feltDepth({ deeps }: Content, depth: number): number {
  const more = Object.values(deeps).map(({ below, growth }) => Math.max(0, depth - below) * growth);
  return depth + more.reduce((sum, hundredths) => sum + hundredths, 0) / 100;
}

export function figuresAt(content: Content, type: string, depth: number): Figures {
  const { hp, attack, defense, xp, hostile } = kindOf(content, type);
  const { growth } = content;
  const felt = feltDepth(content, depth);
  return {
    hp: hp + grown(hp * growth.hp, felt),
    attack: hostile ? attack + grown(growth.attack + attack * growth.might, felt) : attack,
    defense: defense + grown(growth.defense, depth),
    xp: xp + grown(xp * growth.xp, depth),
  };
}

/** A creature's weight, times that of the styles of this depth that it lives in. */
function commonness({ styles }: Content, depth: number, row: Frozen<CreatureType>): number {
  const homes = Object.entries(styles).filter(([id]) => livesIn(styles, id, row));
  return row.weight * homes.reduce((sum, [, style]) => sum + weightAt(depth, style), 0);
}

/** The mean of the hostile creatures of a depth, each counted by how common it is. */
export const typicalFoe = memoByDepth((content, depth): Readonly<Figures> => {
  const foes = Object.entries(content.creatures)
    .filter(([, row]) => row.hostile && weightAt(depth, row) > 0)
    .map(([type, row]) => ({
      weight: commonness(content, depth, row),
      figures: figuresAt(content, type, depth),
    }));
  const weights = foes.reduce((sum, foe) => sum + foe.weight, 0);
  const mean = (figure: keyof Figures): number => {
    const total = foes.reduce((sum, foe) => sum + foe.weight * foe.figures[figure], 0);
    return Math.round(total / Math.max(1, weights));
  };
  return { hp: mean("hp"), attack: mean("attack"), defense: mean("defense"), xp: mean("xp") };
});

export function createItem(content: Content, type: string, depth: number): Item {
  const { kind, heals } = rowOf(content.items, type);
  if (kind === "weapon" || kind === "armor") {
    return { type, bonus: grown(content.growth.gear, depth) };
  }
  // Healing grows in whole doses, so that finds from nearby levels still stack.
  return { type, bonus: heals === undefined ? 0 : grown(content.growth.healing, depth) };
}

export function createTreasure(content: Content, type: string, depth: number): Item {
  const { growth, riches } = content;
  const { worth } = rowOf(content.treasures, type);
  const plain = worth + grown(worth * growth.xp, depth);
  const more = Math.floor((plain * riches.growth * Math.max(0, depth - riches.below)) / 100);
  return { type, bonus: Math.min(MOST_XP, plain + more) - worth };
}

const itemOdds = memoByDepth(({ items }, depth) => oddsOf(items, (row) => weightAt(depth, row)));

const oddsOfKinds = memoByDepth(({ items }, depth) => {
  return memoByText((text) => {
    const kinds = text.split(",");
    return oddsOf(items, (row) => (kinds.includes(row.kind) ? weightAt(depth, row) : 0));
  });
});

export function rollItem(random: Stream, content: Content, depth: number): Item {
  return createItem(content, pickByOdds(random, itemOdds(content, depth)), depth);
}

/** Any item, if the depth has none of these kinds. */
export function rollOfKinds(
  random: Stream,
  content: Content,
  depth: number,
  kinds: readonly ItemKind[],
): Item {
  const odds = oddsOfKinds(content, depth)(kinds.join());
  return odds.length > 0
    ? createItem(content, pickByOdds(random, odds), depth)
    : rollItem(random, content, depth);
}
