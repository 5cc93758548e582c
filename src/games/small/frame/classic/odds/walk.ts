import type { Frozen } from "../../../../../engine/freeze.js";
import { BOSS } from "../../../content/index.js";
import type { Range, SmallContent } from "../../../content/types.js";
import type { ItemKind, RoomKind } from "../types.js";
import { blowsToSlay } from "./blows.js";
import type { Budget } from "./budget.js";

export type Content = Frozen<SmallContent>;

/** How the games of one walk end. */
export interface Ends {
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

interface Foe {
  readonly type: string;
  readonly hp: number;
  readonly damage: number;
}

/** Every way in which a game can go, at once: the chance of each hp and attack, room by room. */
export class Walk {
  readonly #content: Content;
  readonly #budget: Budget;
  /** With this attack every blow kills, so any more is the same. */
  readonly #mostAttack: number;
  readonly #deaths = new Map<string, number>();
  #heroes: Heroes = new Map();
  /** What the room being entered makes of them. */
  #next: Heroes = new Map();

  constructor(content: Content, budget: Budget, hero: { hp: number; attack: number }) {
    this.#content = content;
    this.#budget = budget;
    const foes = [content.boss, ...Object.values(content.enemies)];
    this.#mostAttack = Math.max(...foes.map((foe) => foe.hp)) + content.hero.spread;
    this.#rowFor(hero.attack, hero.hp + 1)[hero.hp] = 1;
    this.#moveOn();
  }

  /** Goes through one room, which is of each kind with the chance given. */
  enter({ item = 0, merchant = 0, enemy = 0 }: Shares<RoomKind>): void {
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

  finishFight(foe: Foe): void {
    this.#fight(foe, 1, this.#deaths);
    this.#moveOn();
  }

  /** The odds if the boss is next. The walk stays where it is. */
  againstBoss(hp = this.#content.boss.hp): Ends {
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
  #gain(item: ItemKind, { min, max }: Range, share: number): void {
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

  #fight(foe: Foe, share: number, deaths: Map<string, number>): void {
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
