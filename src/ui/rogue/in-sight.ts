// What the player sees, in the order in which it deserves their attention.
import { type Point, samePoint } from "../../engine/grid.js";
import type { CreatureView, RogueView } from "../../games/rogue/frame.js";

export {
  creaturesByThreat,
  itemsInSight,
  terrainInSight,
} from "../../games/rogue/wording/places.js";

/** Those whose announced attack will land on this tile. */
export function aimingAt({ creatures }: RogueView, at: Point): CreatureView[] {
  return creatures.filter(({ intent }) => intent?.tiles.some((tile) => samePoint(tile, at)));
}
