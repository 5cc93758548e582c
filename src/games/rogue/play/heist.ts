// The tombs, kings, treasure and runes of a game, for its ending.
import type { Frame } from "../../../engine/game.js";
import { counted, listed, withCommas } from "../../../engine/text.js";
import type { Who } from "../frame/events.js";
import type { RogueView } from "../frame/view.js";
import type { Rogue } from "../types.js";
import { tombUnderfoot } from "./tombs.js";

export class Heist {
  #tombsRobbed = 0;
  readonly #kingTypes = new Set<string>();
  readonly #kingsSlain: string[] = [];
  #before: RogueView | undefined;

  /** Give it every frame, once. */
  read({ events, view }: Frame<Rogue>): void {
    const tomb = this.#before && tombUnderfoot(this.#before);
    for (const { type, king } of [...view.creatures, ...(tomb?.guards ?? [])]) {
      if (king) {
        this.#kingTypes.add(type);
      }
    }
    this.#tombsRobbed += Number(tomb !== undefined && events.some(({ type }) => type === "pickup"));
    for (const event of events) {
      if (event.type === "kill" && this.isKing(event)) {
        this.#kingsSlain.push(event.name);
      }
    }
    this.#before = view;
  }

  isKing({ creature }: Who): boolean {
    return this.#kingTypes.has(creature);
  }

  /** A sentence for each thing that there was any of. */
  describe({ view, status }: Frame<Rogue>): string[] {
    const treasures = view.inventory.flatMap(({ name, worth, count }) => {
      return worth === undefined ? [] : [`${name} (${withCommas(worth * count)})`];
    });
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
