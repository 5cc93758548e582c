// The tombs, kings, treasure and runes of a game, for its ending.
import type { Frame } from "../../../engine/game.js";
import { counted, listed } from "../../../engine/text.js";
import type { RogueEvent } from "../frame/events.js";
import type { RogueView } from "../frame/view.js";
import { theCreature } from "../frame/wording/creatures.js";
import { nameWithCount } from "../frame/wording/items.js";
import type { Rogue } from "../types.js";
import { tombUnderfoot } from "./tombs.js";

/** Whether these are the events of a robbery, by a player who last saw `before`. */
export function robsTomb(before: RogueView, events: readonly RogueEvent[]): boolean {
  return events.some(({ type }) => type === "pickup") && tombUnderfoot(before) !== undefined;
}

export class Heist {
  #tombsRobbed = 0;
  readonly #kingsSlain: string[] = [];
  #before: RogueView | undefined;

  /** Give it every frame, once. */
  read({ events, view }: Frame<Rogue>): void {
    this.#tombsRobbed += Number(this.#before !== undefined && robsTomb(this.#before, events));
    for (const event of events) {
      if (event.type === "kill" && event.king) {
        this.#kingsSlain.push(theCreature(event));
      }
    }
    this.#before = view;
  }

  /** A sentence for each thing that there was any of. */
  describe({ view, status }: Frame<Rogue>): string[] {
    const treasures = view.inventory.filter(({ curse }) => curse).map(nameWithCount);
    const lists = [
      ["Kings slain", this.#kingsSlain],
      [status === "won" ? "Treasure carried out" : "Treasure lost", treasures],
      ["Runes", view.runes.map(({ name }) => name)],
    ] as const;
    return [
      ...(this.#tombsRobbed > 0 ? [`You robbed ${counted(this.#tombsRobbed, "tomb")}.`] : []),
      ...lists.flatMap(([label, names]) => (names.length > 0 ? `${label}: ${listed(names)}.` : [])),
    ];
  }
}
