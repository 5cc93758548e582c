// What befalls the hero's own figures.
import type { Frozen } from "../../../../engine/freeze.js";
import type { Offer } from "../../content/schema.js";
import { type Changes, STATS, type Stat } from "../../content/types.js";
import type { ExtendedEvent, Hero } from "../../frame/extended/view.js";
import type { ExtendedWorld } from "../../types.js";

/** What the wished changes come to within the hero's limits. A gain of max hp brings as much hp. */
export function within(hero: Hero, wished: Frozen<Changes>): Changes {
  const maxHp = Math.max(1, hero.maxHp + (wished.maxHp ?? 0));
  const ceilings: Changes = { hp: maxHp, focus: hero.maxFocus };
  const changes: Changes = {};
  for (const stat of STATS) {
    const growth = stat === "hp" ? Math.max(0, maxHp - hero.maxHp) : 0;
    const wish = stat === "maxHp" ? maxHp : hero[stat] + (wished[stat] ?? 0) + growth;
    const amount = Math.max(0, Math.min(wish, ceilings[stat] ?? wish)) - hero[stat];
    if (amount !== 0) {
      changes[stat] = amount;
    }
  }
  return changes;
}

/** An offer's changes with its price among them. */
export function changesIn(offer: Frozen<Offer>): Changes {
  return { ...offer, gold: (offer.gold ?? 0) - (offer.price ?? 0) };
}

/** What the hero has too little of to take an offer. Hp is never lacking: an offer may kill. */
export function lackFor(hero: Hero, offer: Frozen<Offer>): Stat | undefined {
  if (hero.gold < (offer.price ?? 0)) {
    return "gold";
  }
  return STATS.find((stat) => {
    return stat !== "hp" && hero[stat] + (offer[stat] ?? 0) < (stat === "maxHp" ? 1 : 0);
  });
}

/** Whatever heals also cures poison. */
export function change(hero: Hero, wished: Frozen<Changes>): ExtendedEvent[] {
  const changes = within(hero, wished);
  const totals: Changes = {};
  for (const stat of STATS.filter((each) => each in changes)) {
    hero[stat] += changes[stat] ?? 0;
    totals[stat] = hero[stat];
  }
  if ((wished.hp ?? 0) > 0) {
    hero.poison = 0;
  }
  return Object.keys(changes).length > 0 ? [{ type: "change", changes, totals }] : [];
}

export function potionIn({ setup }: ExtendedWorld): Changes {
  return { potions: -1, hp: setup.content.extended.potionHp };
}

export function drink(world: ExtendedWorld): ExtendedEvent {
  const { hero } = world.state;
  const before = hero.hp;
  change(hero, potionIn(world));
  return { type: "potion", amount: hero.hp - before, hp: hero.hp };
}

/** Poison never takes the last hp. */
export function sufferPoison(hero: Hero): ExtendedEvent[] {
  const damage = Math.min(hero.poison, hero.hp - 1);
  hero.poison = Math.max(0, hero.poison - 1);
  hero.hp -= damage;
  return damage > 0 ? [{ type: "poison", damage, hpLeft: hero.hp }] : [];
}

export function deathBy({ state }: ExtendedWorld, enemy: string | null): ExtendedEvent[] {
  if (state.hero.hp > 0) {
    return [];
  }
  state.status = "lost";
  return [{ type: "death", enemy }];
}
