// The tombs, kings, treasure and runes of a game, for its ending.
import type { Frame } from "../../../engine/game.js";
import { counted, listed } from "../../../engine/text.js";
import type { RogueView } from "../frame/view.js";
import { theCreature } from "../frame/wording/creatures.js";
import { nameWithCount } from "../frame/wording/items.js";
import type { Rogue } from "../types.js";
import { tombUnderfoot } from "./tombs.js";

export class Heist {
  #tombsRobbed = 0;
  readonly #kingsSlain: string[] = [];
  #before: RogueView | undefined;

  /** Give it every frame, once. */
  read({ events, view }: Frame<Rogue>): void {
    const tomb = this.#before && tombUnderfoot(this.#before);
    this.#tombsRobbed += Number(tomb !== undefined && events.some(({ type }) => type === "pickup"));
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
