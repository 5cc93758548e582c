// How creatures and items grow with depth. Nothing here has a ceiling.
import { pickWeighted, type Stream } from "../../engine/random.js";
import { rowOf } from "../../engine/table.js";
import type { ItemFacts } from "./frame.js";
import type { Creature, Item } from "./state.js";
import type { Content } from "./types.js";

/** What `hundredths` a level comes to by this depth. */
function grown(hundredths: number, depth: number): number {
  return Math.floor((hundredths * (depth - 1)) / 100);
}

export function weightAt(depth: number, row: { minDepth: number; weight: number }): number {
  return row.minDepth <= depth ? row.weight : 0;
}

export function createCreature(
  content: Content,
  type: string,
  depth: number,
  at: number,
): Creature {
  const base = rowOf(content.creatures, type);
  const { growth } = content;
  const hp = base.hp + grown(base.hp * growth.hp, depth);
  return {
    id: 0,
    type,
    at,
    hp,
    maxHp: hp,
    attack: base.hostile ? base.attack + grown(growth.attack, depth) : base.attack,
    defense: base.defense + grown(growth.defense, depth),
    xp: base.xp + grown(base.xp * growth.xp, depth),
    trail: 0,
  };
}

export function rollCreature(
  random: Stream,
  content: Content,
  depth: number,
  at: number,
): Creature {
  const type = pickWeighted(random, content.creatures, (row) => weightAt(depth, row));
  return createCreature(content, type, depth, at);
}

export function createItem(content: Content, type: string, depth: number): Item {
  const { gear, healing } = content.growth;
  // Healing grows in whole doses, so that finds from nearby levels still stack.
  const growth = { weapon: gear, armor: gear, consumable: healing, other: 0 };
  return { type, bonus: grown(growth[rowOf(content.items, type).kind], depth) };
}

export function rollItem(random: Stream, content: Content, depth: number): Item {
  const type = pickWeighted(random, content.items, (row) => weightAt(depth, row));
  return createItem(content, type, depth);
}

/** A bonus adds that many points to gear, and that many doses to healing. */
export function factsOf(content: Content, { type, bonus }: Item): ItemFacts {
  const { name, glyph, description, kind, attack, defense, heals } = rowOf(content.items, type);
  const figures = {
    ...(attack !== undefined && { attack: attack + bonus }),
    ...(defense !== undefined && { defense: defense + bonus }),
    ...(heals !== undefined && { heals: heals * (1 + bonus) }),
  };
  // The name says what the item is worth, so that a find can be judged where it lies.
  const worth = worthOf(figures);
  return {
    type,
    name: worth > 0 ? `${name} +${worth}` : name,
    glyph,
    description,
    kind,
    ...figures,
  };
}

export function worthOf(item: Pick<ItemFacts, "attack" | "defense" | "heals">): number {
  return item.attack ?? item.defense ?? item.heals ?? 0;
}
