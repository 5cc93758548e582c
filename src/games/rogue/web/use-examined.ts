// What the player points at, for as long as that still makes sense.
import { useState } from "preact/hooks";
import type { Frame } from "../../../engine/game.js";
import { type Point, samePoint } from "../../../engine/grid.js";
import { isTouchScreen } from "../../../kit/web/page/keyboard.js";
import { terrainIn } from "../frame/wording/places.js";
import type { Rogue } from "../types.js";

interface Examining {
  readonly tile: Point;
  readonly since: Frame<Rogue>;
}

export function useExamined(
  frame: Frame<Rogue>,
): [examined: Point | undefined, examine: (tile: Point | undefined) => void] {
  const [examining, setExamining] = useState<Examining>();
  const examine = (tile: Point | undefined): void => {
    setExamining(tile && terrainIn(frame.view, tile) !== " " ? { tile, since: frame } : undefined);
  };
  return [examining && placeOf(examining, frame), examine];
}

/** A creature is followed. A tile is forgotten once the player moves, since the level then moves under the mouse. */
function placeOf({ tile, since }: Examining, frame: Frame<Rogue>): Point | undefined {
  if (since === frame) {
    return tile;
  }
  const [then, now] = [since.view, frame.view];
  // On a touch screen the card lies over the log, which has news.
  if (isTouchScreen() || frame.status !== "playing" || then.depth !== now.depth) {
    return undefined;
  }
  const id = then.creatures.find((creature) => samePoint(creature, tile))?.id;
  const creature = now.creatures.find((each) => each.id === id);
  if (creature) {
    return { x: creature.x, y: creature.y };
  }
  return samePoint(then.player, now.player) ? tile : undefined;
}
