import type { Frame } from "../../engine/game.js";
import { type Point, stepFrom } from "../../engine/grid.js";
import type { Doom } from "../../games/doom/types.js";

/** What the player has found out by feel, which the view leaves out: steps taken, and walls bumped. */
export class Footsteps {
  readonly #felt = new Map<string, "trodden" | "wall">();

  note({ view, events }: Frame<Doom>): void {
    this.#mark(view.player, "trodden");
    for (const event of events) {
      if (event.type === "move" && !event.success) {
        this.#mark(stepFrom(view.player, event.direction), "wall");
      }
    }
  }

  at({ x, y }: Point): "trodden" | "wall" | undefined {
    return this.#felt.get(`${x},${y}`);
  }

  #mark({ x, y }: Point, feel: "trodden" | "wall"): void {
    this.#felt.set(`${x},${y}`, feel);
  }
}
