// How well placed a bot is to go deeper and still get out.
import type { CreatureView } from "../frame/view.js";
import { healingOver } from "./appraisal.js";
import { harmEachTurn, turnsToSlay } from "./estimates.js";
import type { Outlook } from "./outlook.js";

const FOES_REMEMBERED = 16;
/** What a consumable that does not heal is worth, in shares of max hp. */
const TRICK_SHARE = 0.15;

/** What each adds to the log of the odds of escape. They are fitted to the ends of climbs from every depth. */
const WEIGHTS = { consumable: 0.1, depthAheadOfWrath: 0.45, strain: -0.4 };
const LEAST_STRAIN = 0.01;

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

  /** It rises with the supplies in the pack, and falls with the wrath and with what fights cost. */
  confidence(view: Outlook): number {
    const supplies = view.inventory.filter(({ kind }) => kind === "consumable");
    return (
      WEIGHTS.consumable * supplies.reduce((sum, { count }) => sum + count, 0) +
      WEIGHTS.depthAheadOfWrath * (view.deepest - view.wrathDepth) +
      WEIGHTS.strain * Math.log(LEAST_STRAIN + this.strain(view))
    );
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
