// What bots and screens both ask of a view.
import type { Point } from "../../engine/grid.js";
import type { RogueView } from "./frame.js";
import type { GearTrait } from "./items/powers.js";
import { GRID } from "./terrain.js";

export function tileOf({ x, y }: Point): number {
  return GRID.tileAt(x, y);
}

export function wears({ inventory }: RogueView, trait: GearTrait): boolean {
  return inventory.some((stack) => stack.equipped && stack.traits?.includes(trait));
}
