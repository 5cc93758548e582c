// What feats ask of one game, gathered from its frames.
import type { Frame, Setup } from "../../../../engine/game.js";
import type { RogueEvent } from "../../frame/events.js";
import type { RogueView, StackView } from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { robsTomb } from "../heist.js";

export class Deeds {
  readonly setup: Setup<Rogue>;
  frame: Frame<Rogue>;
  /** By their ids in the content. */
  readonly slain = new Set<string>();
  #hasRobbed = false;
  #hasUsedItem = false;
  #hasGap: boolean;

  /** `read` is then given this frame too. */
  constructor(setup: Setup<Rogue>, first: Frame<Rogue>) {
    this.setup = setup;
    this.frame = first;
    this.#hasGap = first.turn > 0;
  }

  read(frame: Frame<Rogue>): void {
    this.#hasGap ||= frame.turn > this.frame.turn + 1;
    this.#hasRobbed ||= robsTomb(this.frame.view, frame.events);
    this.frame = frame;
    this.#hasUsedItem ||= this.events("use").length > 0;
    for (const { creature } of this.events("kill")) {
      this.slain.add(creature);
    }
  }

  get view(): RogueView {
    return this.frame.view;
  }

  get hasRobbed(): boolean {
    return this.#hasRobbed;
  }

  get hasUsedItem(): boolean {
    return this.#hasUsedItem;
  }

  /** False for a save that has lost its recording, which cannot show that a thing was never done. */
  get isWhole(): boolean {
    return !this.#hasGap;
  }

  /** The treasure that has been carried out. */
  get haul(): StackView[] {
    return this.escapedFrom(1) ? this.view.inventory.filter(({ curse }) => curse) : [];
  }

  /** Or from any deeper. */
  escapedFrom(depth: number): boolean {
    return this.frame.status === "won" && this.view.deepest >= depth;
  }

  /** Of the latest frame. */
  events<Type extends RogueEvent["type"]>(type: Type): (RogueEvent & { type: Type })[] {
    return this.frame.events.filter((event): event is RogueEvent & { type: Type } => {
      return event.type === type;
    });
  }
}
