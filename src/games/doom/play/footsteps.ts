import type { Frame } from "../../../engine/game.js";
import { type Point, pointKey, stepFrom } from "../../../engine/grid.js";
import type { Doom } from "../types.js";

/** What the player has found out by feel, which the view leaves out: steps taken, and walls bumped. */
export class Footsteps {
  readonly #felt = new Map<string, "trodden" | "wall">();

  note({ view, events }: Frame<Doom>): void {
    this.#felt.set(pointKey(view.player), "trodden");
    for (const event of events) {
      if (event.type === "move" && !event.success) {
        this.#felt.set(pointKey(stepFrom(view.player, event.direction)), "wall");
      }
    }
  }

  at(point: Point): "trodden" | "wall" | undefined {
    return this.#felt.get(pointKey(point));
  }
}
