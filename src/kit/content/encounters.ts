// How a game tells which rows of its content a player has come upon.
import type { Frame, GameTypes } from "../../engine/game.js";

/** A thing that is used or fatal has been met too. */
export type Encounter = "met" | "used" | "fatal";

export interface Encounters<T extends GameTypes = GameTypes> {
  /** The tables whose rows can be met, each with what else may come of its rows. */
  readonly tables: Readonly<Record<string, readonly Encounter[]>>;
  scan(frame: Frame<T>, note: (table: string, id: string, how: Encounter) => void): void;
}
