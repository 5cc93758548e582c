import type { Frozen } from "../../../../engine/freeze.js";
import { BOSS } from "../../content/index.js";
import type { SmallContent } from "../../content/schema.js";
import type { Range } from "../../content/types.js";
import type { ClassicItem, ClassicRoomKind } from "./view.js";

export class OverBudget extends Error {}

/** A number costs this many steps to keep, which also bounds the memory. */
const STEPS_TO_KEEP = 20;

/** A limit on work. It counts steps and not time, so every machine refuses the same content. */
export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  /** Called before the work is done. */
  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) {
      throw new OverBudget();
    }
  }

  allocate(length: number): Float64Array {
    const STEPS_TO_MAKE = 500;
    this.spend(STEPS_TO_MAKE + length * STEPS_TO_KEEP);
    return new Float64Array(length);
  }
}

export type Tables = Frozen<SmallContent>;

/** How the games end. */
export interface Outcomes {
  readonly win: number;
  /** Over all games, so a loss counts as 0. */
  readonly meanScore: number;
  /** The chance of being killed by each enemy, by its id or "boss". */
  readonly deaths: ReadonlyMap<string, number>;
}

/** For each attack, the chance that the hero is alive with it, at each hp. */
type Heroes = Map<number, Float64Array>;

/** Chances that add up to 1. */
type Shares<Key extends string> = Partial<Record<Key, number>>;

interface Opponent {
  readonly type: string;
  readonly hp: number;
  readonly damage: number;
}

/** Every way in which a game can go, at once: the chance of each hp and attack, room by room. */
export class Distribution {
  readonly #content: Tables;
  readonly #budget: Budget;
  /** With this attack every blow kills, so any more is the same. */
  readonly #mostAttack: number;
  readonly #deaths = new Map<string, number>();
  #heroes: Heroes = new Map();
  /** What the room being entered makes of them. */
  #next: Heroes = new Map();

  constructor(content: Tables, budget: Budget, hero: { hp: number; attack: number }) {
    this.#content = content;
    this.#budget = budget;
    const foes = [content.boss, ...Object.values(content.enemies)];
    this.#mostAttack = Math.max(...foes.map((foe) => foe.hp)) + content.hero.spread;
    this.#rowFor(hero.attack, hero.hp + 1)[hero.hp] = 1;
    this.#moveOn();
  }

  /** Goes through one room, which is of each kind with the chance given. */
  enter({ item = 0, merchant = 0, enemy = 0 }: Shares<ClassicRoomKind>): void {
    const content = this.#content;
    const bought = merchant * (content.merchant.buyChance / 100);
    const found = sharesOf(content.itemRoom.weights);
    const offered = sharesOf(content.merchant.weights);
    for (const kind of ["potion", "sword"] as const) {
      this.#gain(kind, content[kind], item * (found[kind] ?? 0) + bought * (offered[kind] ?? 0));
    }
    // To buy nothing is to gain nothing.
    this.#gain("potion", { min: 0, max: 0 }, merchant - bought);

    const foes = Object.entries(content.enemies).filter(([, foe]) => enemy > 0 && foe.weight > 0);
    const weights = foes.reduce((sum, [, foe]) => sum + foe.weight, 0);
    for (const [type, foe] of foes) {
      this.#fight({ ...foe, type }, (enemy * foe.weight) / weights, this.#deaths);
    }
    this.#moveOn();
  }

  finishFight(foe: Opponent): void {
    this.#fight(foe, 1, this.#deaths);
    this.#moveOn();
  }

  /** The odds if the boss is next. The distribution is not changed. */
  againstBoss(hp = this.#content.boss.hp): Outcomes {
    const deaths = new Map(this.#deaths);
    this.#fight({ type: BOSS, hp, damage: this.#content.boss.damage }, 1, deaths);
    let win = 0;
    let meanScore = 0;
    for (const row of this.#next.values()) {
      row.forEach((chance, hpLeft) => {
        win += chance;
        meanScore += chance * hpLeft;
      });
    }
    this.#next = new Map();
    return { win: Math.min(1, win), meanScore, deaths };
  }

  #moveOn(): void {
    this.#heroes = this.#next;
    this.#next = new Map();
  }

  /** The row of `#next` for this attack, made at least this long. */
  #rowFor(attack: number, length: number): Float64Array {
    const key = Math.min(attack, this.#mostAttack);
    const old = this.#next.get(key);
    if (old && old.length >= length) {
      return old;
    }
    const row = this.#budget.allocate(length);
    row.set(old ?? []);
    this.#next.set(key, row);
    return row;
  }

  /** Adds each amount in the range, with equal chances, to the hp or the attack. */
  #gain(item: ClassicItem, { min, max }: Range, share: number): void {
    if (share === 0) {
      return;
    }
    const each = share / (max - min + 1);
    for (const [attack, row] of this.#heroes) {
      this.#budget.spend((max - min + 1) * row.length);
      // The largest first, so that the row is made long enough once.
      for (let amount = max; amount >= min; amount--) {
        const hpGain = item === "potion" ? amount : 0;
        const after = this.#rowFor(attack + amount - hpGain, row.length + hpGain);
        addShifted(after, row, hpGain, each);
      }
    }
  }

  #fight(foe: Opponent, share: number, deaths: Map<string, number>): void {
    let killed = 0;
    for (const [attack, row] of this.#heroes) {
      // The hero strikes first, so even the healthiest gets just this many blows.
      const mostBlows = Math.ceil((row.length - 1) / foe.damage);
      const blow = { attack, spread: this.#content.hero.spread };
      const { exactly, more } = blowsToSlay(foe.hp, blow, mostBlows, this.#budget);
      this.#budget.spend((1 + exactly.length) * row.length);
      const after = this.#rowFor(attack, row.length);
      exactly.forEach((chance, blowsTaken) => {
        addShifted(after, row, -blowsTaken * foe.damage, share * chance);
      });
      row.forEach((chance, hp) => {
        killed += chance * (more[Math.ceil(hp / foe.damage)] ?? 0);
      });
    }
    deaths.set(foe.type, (deaths.get(foe.type) ?? 0) + share * killed);
  }
}

/** Moves every hp by `gain`. Those that fall to 0 or below are dead, and are left out. */
function addShifted(to: Float64Array, from: Float64Array, gain: number, share: number): void {
  for (let hp = Math.max(1, 1 - gain); hp < from.length; hp++) {
    to[hp + gain] = (to[hp + gain] ?? 0) + (from[hp] ?? 0) * share;
  }
}

export function sharesOf<Key extends string>(weights: Readonly<Record<Key, number>>): Shares<Key> {
  const entries = Object.entries<number>(weights);
  const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
  return Object.fromEntries(entries.map(([key, weight]) => [key, weight / total])) as Shares<Key>;
}

interface BlowCounts {
  /** At index n: the chance that blow n + 1 is the one that kills. */
  readonly exactly: readonly number[];
  /** At index n: the chance that the enemy outlives n blows. Past the end it is 0. */
  readonly more: readonly number[];
}

/** How many of the hero's blows an enemy takes to die, up to `mostBlows`. */
function blowsToSlay(
  enemyHp: number,
  { attack, spread }: { attack: number; spread: number },
  mostBlows: number,
  budget: Budget,
): BlowCounts {
  const exactly: number[] = [];
  const more = [1];
  // The chance that it is alive with each hp. Only those from `low` to `high` can be.
  let alive = budget.allocate(enemyHp + 1);
  let struck = budget.allocate(enemyHp + 1);
  let low = enemyHp;
  let high = enemyHp;
  alive[enemyHp] = 1;

  while (exactly.length < mostBlows && high > 0) {
    budget.spend((high - low + 1) * (2 * spread + 1) * 2);
    for (let luck = -spread; luck <= spread; luck++) {
      // Plus 0 and minus 0 are the same blow, so it is twice as likely.
      const chance = (luck === 0 ? 2 : 1) / (2 * (spread + 1));
      const damage = Math.max(0, attack + luck);
      for (let hp = low; hp <= high; hp++) {
        const left = Math.max(0, hp - damage);
        struck[left] = (struck[left] ?? 0) + (alive[hp] ?? 0) * chance;
      }
    }
    exactly.push(struck[0] ?? 0);
    struck[0] = 0;
    alive.fill(0, low, high + 1);
    [alive, struck] = [struck, alive];
    low = Math.max(1, low - attack - spread);
    high -= Math.max(0, attack - spread);
    more.push(alive.subarray(low, Math.max(0, high + 1)).reduce((sum, each) => sum + each, 0));
  }
  return { exactly, more };
}
