// Which tiles lie inside a tomb. A view has its seal and its prizes, and the walls tell the rest.
import { type Point, stepsApart } from "../../../engine/grid.js";
import { tileOf } from "../frame/reading.js";
import { GRID } from "../frame/terrain.js";
import type { RogueView, TombView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";

export function floorOfTomb(view: RogueView, tomb: TombView): Set<number> {
  const floor = new Set([...tomb.prizes, ...tomb.guards].map(tileOf));
  for (const tile of floor) {
    for (const next of GRID.beside(tile)) {
      if (next !== tileOf(tomb) && !"# ".includes(terrainIn(view, GRID.pointOf(next)))) {
        floor.add(next);
      }
    }
  }
  return floor;
}

/** The tomb that has its seal or its floor here. */
export function tombAt(view: RogueView, point: Point): TombView | undefined {
  const tile = tileOf(point);
  return view.tombs.find((tomb) => tileOf(tomb) === tile || floorOfTomb(view, tomb).has(tile));
}

export function isAtSeal({ player }: RogueView, tomb: TombView): boolean {
  return stepsApart(player, tomb) === 1;
}

/** The tile before its seal. */
export function porchOf(view: RogueView, tomb: TombView): Point {
  const floor = floorOfTomb(view, tomb);
  const inside = GRID.beside(tileOf(tomb)).find((tile) => floor.has(tile));
  return inside === undefined ? tomb : GRID.pointOf(GRID.beyond(inside, tileOf(tomb)));
}
