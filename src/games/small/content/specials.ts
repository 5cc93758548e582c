// Enemies' special attacks. Each is announced a beat ahead, and each has an answer.
import { shareOf } from "../../../engine/math.js";
import type { Hero, LivingFoe } from "../frame/extended/view.js";
import type { SpecialId } from "./types.js";

interface Special {
  readonly name: string;
  readonly rule: string;
  /** The percentage of its usual damage. At 0 it strikes no blow. */
  readonly damage: number;
  /** Neither a guard nor armor helps. */
  readonly pierces?: true;
  /** It turns a plain strike aside and answers it, and otherwise does nothing. */
  readonly counters?: true;
  /** It is announced only by an enemy that has been hurt. */
  readonly needsWounds?: true;
  /** What follows the blow, unless that is guarded. Gives how much it came to. */
  effect?(hero: Hero, enemy: LivingFoe, damage: number): number;
}

const VENOM = 6;
const RAGE_PERCENT = 40;
const MEND_PERCENT = 25;
/** However long a rage goes on, figures stay exact. */
const MOST_DAMAGE = 10 ** 12;

export const SPECIALS: Readonly<Record<SpecialId, Special>> = {
  smash: { name: "crushing blow", rule: "It does double damage.", damage: 200 },
  blast: {
    name: "blast of fire",
    rule: "It does 1.5 times the damage, and neither a guard nor armor helps.",
    damage: 150,
    pierces: true,
  },
  venom: {
    name: "venomous bite",
    rule: `Unless guarded, it poisons: ${VENOM} hp, then 1 less each beat.`,
    damage: 100,
    effect(hero) {
      hero.poison = VENOM;
      return VENOM;
    },
  },
  steal: {
    name: "theft",
    rule: "Unless guarded, it takes half of the gold for good.",
    damage: 100,
    effect(hero) {
      const gold = Math.ceil(hero.gold / 2);
      hero.gold -= gold;
      return gold;
    },
  },
  gulp: {
    name: "gulp",
    rule: "Unless guarded, it swallows a potion.",
    damage: 100,
    effect(hero) {
      const potions = Math.min(1, hero.potions);
      hero.potions -= potions;
      return potions;
    },
  },
  drain: {
    name: "draining touch",
    rule: "It does 1.5 times the damage. Unless guarded, it heals by as much.",
    damage: 150,
    effect: (_hero, enemy, damage) => heal(enemy, damage),
  },
  parry: {
    name: "parry",
    rule: "If you strike, it blocks and hits back hard. If not, it waits.",
    damage: 150,
    counters: true,
  },
  rage: {
    name: "rage",
    rule: `It strikes no blow, but its damage rises by ${RAGE_PERCENT}% for good.`,
    damage: 0,
    effect(_hero, enemy) {
      const gain = shareOf(enemy.damage, RAGE_PERCENT);
      enemy.damage = Math.min(enemy.damage + gain, MOST_DAMAGE);
      return gain;
    },
  },
  mend: {
    name: "mending",
    rule: `It strikes no blow, but heals ${MEND_PERCENT}% of its hp.`,
    needsWounds: true,
    damage: 0,
    effect: (_hero, enemy) => heal(enemy, shareOf(enemy.maxHp, MEND_PERCENT)),
  },
};

export const SPECIAL_IDS = Object.keys(SPECIALS) as readonly SpecialId[];

function heal(enemy: LivingFoe, hp: number): number {
  const healed = Math.min(hp, enemy.maxHp - enemy.hp);
  enemy.hp += healed;
  return healed;
}

export function specialOf({ announced }: LivingFoe): Special | undefined {
  return announced ? SPECIALS[announced] : undefined;
}
