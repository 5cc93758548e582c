// What a hero starts with.
import { rowOf } from "../../../../engine/game.js";
import type { Content } from "../world.js";

export interface Kit {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  /** By id. An item is named once for each of its kind. */
  readonly items: readonly string[];
  readonly runes: readonly string[];
}

/** Without the items and runes that a content file has removed. */
export function kitOf({ heroes, player, items, runes }: Content, id: string): Kit {
  const hero = rowOf(heroes, id);
  return {
    hp: Math.max(1, player.hp + hero.extraHp),
    attack: Math.max(0, player.attack + hero.extraAttack),
    defense: Math.max(0, player.defense + hero.extraDefense),
    items: hero.items.filter((type) => Object.hasOwn(items, type)),
    runes: [...new Set(hero.runes)].filter((type) => Object.hasOwn(runes, type)),
  };
}
