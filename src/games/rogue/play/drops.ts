import type { Frame } from "../../../engine/game.js";
import { tileOf } from "../frame/reading.js";
import type { Rogue } from "../types.js";

/** The tiles where the player has left something, which exploring leaves alone. */
export class Drops {
  readonly #byDepth = new Map<number, Set<number>>();

  /** To be shown every frame of the game, those before a resume too. */
  note({ events, view }: Frame<Rogue>): void {
    if (events.some((event) => event.type === "drop")) {
      const tiles = this.#byDepth.get(view.depth) ?? new Set();
      this.#byDepth.set(view.depth, tiles.add(tileOf(view.player)));
    } else if (events.some((event) => event.type === "pickup")) {
      this.#byDepth.get(view.depth)?.delete(tileOf(view.player));
    }
  }

  at(depth: number): ReadonlySet<number> {
    return this.#byDepth.get(depth) ?? new Set();
  }
}
