// When to turn back: while one more level adds more to the stake than it takes from the chance of escape.
import type { CreatureView } from "../frame/view.js";
import { healingOver } from "./appraisal.js";
import { harmEachTurn, turnsToSlay } from "./estimates.js";
import type { Outlook } from "./outlook.js";

const FOES_REMEMBERED = 16;
/** How much dearer a foe is for each depth that it has on those met, if the player grows no stronger. */
const DEARER_BY_DEPTH = 1.3;
/** What a consumable that does not heal is worth, in shares of max hp. */
const TRICK_SHARE = 0.15;
/** The strain at which a new level, and a level of the climb, kill one in e. Hazard goes as its square. */
const DEADLY_LEVEL = 0.5;
const DEADLY_CLIMB = 0.8;

interface Meeting {
  readonly foe: CreatureView;
  /** The player's, at the time. */
  readonly attack: number;
  readonly defense: number;
}

export class Reckoning {
  readonly #met = new Map<number, Meeting>();

  note({ creatures, player: { attack, defense } }: Outlook): void {
    for (const foe of creatures) {
      if (foe.hunting && !foe.king && !this.#met.has(foe.id)) {
        this.#met.set(foe.id, { foe, attack, defense });
      }
    }
    for (const id of this.#met.keys()) {
      if (this.#met.size <= FOES_REMEMBERED) {
        break;
      }
      this.#met.delete(id);
    }
  }

  /** The gain from one more level over its price. Above 1 it pays. */
  odds(view: Outlook): number {
    const { deepest, wrathDepth } = view;
    const strain = this.strain(view);
    const climbFrom = (depth: number, risen: number): number => {
      const dearer = DEARER_BY_DEPTH ** (Math.max(risen, depth / 2) - deepest);
      return (depth - 1) * ((strain * dearer) / DEADLY_CLIMB) ** 2;
    };
    // The wrath is taken to grow as it has so far, and the player with the depth.
    const later = climbFrom(deepest + 1, wrathDepth + wrathDepth / deepest - 0.5);
    const hazard = (strain / DEADLY_LEVEL) ** 2 + later - climbFrom(deepest, wrathDepth);
    return (2 * Math.log(1 + 1 / deepest)) / hazard;
  }

  /** The share of its hp and supplies that a foe like the last ones would take from the player as they are now. */
  strain(view: Outlook): number {
    const { player, inventory } = view;
    let cost = 0;
    for (const { foe, attack, defense } of this.#met.values()) {
      const now = {
        ...foe,
        hp: foe.maxHp,
        damageToYou: Math.max(1, foe.damageToYou + defense - player.defense),
        damageFromYou: Math.max(1, foe.damageFromYou + player.attack - attack),
      };
      cost += Math.min(player.maxHp, turnsToSlay(now) * harmEachTurn(now));
    }
    const tricks = inventory.reduce((sum, { effect, count }) => sum + (effect ? count : 0), 0);
    const supplies = healingOver(view, 0) / player.maxHp + tricks * TRICK_SHARE;
    return cost / Math.max(1, this.#met.size) / player.maxHp / Math.sqrt(1 + supplies / 2);
  }
}
