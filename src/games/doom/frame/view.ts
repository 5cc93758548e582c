// What a frame holds: the turn's events and the player's view.
import type { UnknownCommand } from "../../../engine/command-line.js";
import type { Direction, Point } from "../../../engine/grid.js";
import { HUNTERS } from "../content/hunters.js";
import { CLASSIC_RULES, type DoomRules } from "../options.js";
import type { Patch } from "./chart.js";

export type DoomEvent =
  | { type: "hello"; goldToWin: number }
  | { type: "gold"; gold: number }
  | { type: "move"; direction: Direction; success: boolean }
  | { type: "pickup"; success: boolean; gold: number }
  | { type: "look"; rows: readonly string[] }
  | { type: "lantern"; rows: readonly string[] }
  | { type: "quit"; won: boolean; onExit: boolean; gold: number; goldToWin: number }
  | { type: "caught"; mover: "hunter" | "player" }
  | { type: "outrun" }
  | { type: "robbed" }
  | UnknownCommand;

export interface Sighting extends Point {
  readonly turn: number;
}

/** Where a walk began, and each step of it as n, e, s or w. */
export interface Path extends Point {
  readonly steps: string;
}

/** The map around the player, as it is at the end. */
export interface Reveal extends Patch {
  /** The start, counted from the map's top left corner. */
  readonly origin: Point;
  readonly hunters: readonly Point[];
  readonly paths: { readonly player: Path; readonly hunters: readonly Path[] };
}

/** Only what replies have told the player. Positions are relative to the start. */
export interface DoomView {
  readonly player: Point;
  readonly gold: number;
  readonly goldToWin: number | null;
  readonly known: Patch;
  readonly hunters: readonly Sighting[];
  /** Only where they are not the classic ones. */
  readonly rules?: DoomRules;
  readonly reveal?: Reveal;
}

export function rulesOf(view: DoomView): DoomRules {
  return view.rules ?? CLASSIC_RULES;
}

/** Whether gold and exits are safe to stand on. */
export function hasShelter(view: DoomView): boolean {
  return HUNTERS[rulesOf(view).hunter].keepsToFloor;
}
