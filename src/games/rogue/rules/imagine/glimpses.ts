// The light grazes some tiles without showing them. None of those is a wall, or it would have been seen.
import { leastBy } from "../../../../engine/math.js";
import { Sight, SOLID } from "../../../../engine/sight.js";
import { tileOf } from "../../frame/reading.js";
import { DOOR, FLOOR, GRID, OPACITIES, UNKNOWN } from "../../frame/terrain.js";
import type { RogueView } from "../../frame/view.js";

const UNKNOWN_AS_ROCK = OPACITIES.map((opacity, terrain) =>
  terrain === UNKNOWN ? SOLID : opacity,
);

/** A light has few edges. */
const MOST_DOORS = 12;

/** The known tiles and the grazed ones. Whatever the others turn out to be, the light is as in the view. */
export function withGlimpses(known: Uint8Array, view: RogueView): Uint8Array {
  const tiles = known.slice();
  const sight = new Sight(GRID, tiles, OPACITIES);
  const shine = (): number => sight.castFrom(tileOf(view.player), view.lightRadius).length;
  const litWithDoor = (tile: number): number => {
    tiles[tile] = DOOR;
    const lit = shine();
    tiles[tile] = UNKNOWN;
    return view.visible.every((it) => sight.isLit(it)) ? lit : Number.POSITIVE_INFINITY;
  };
  // A grazed door casts a shadow all the same.
  for (let doors = 0; doors < MOST_DOORS && shine() > view.visible.length; doors++) {
    const door = leastBy(openGrazed(tiles.slice(), view), litWithDoor);
    if (door === undefined) {
      break;
    }
    tiles[door] = DOOR;
  }
  openGrazed(tiles, view);
  return tiles;
}

/** Makes floor of each unknown tile that would be lit if it were rock, and gives those. */
function openGrazed(tiles: Uint8Array, { player, lightRadius }: RogueView): number[] {
  const sight = new Sight(GRID, tiles, UNKNOWN_AS_ROCK);
  const grazed: number[] = [];
  for (let count = -1; count < grazed.length; ) {
    count = grazed.length;
    for (const tile of sight.castFrom(tileOf(player), lightRadius)) {
      if (tiles[tile] === UNKNOWN) {
        tiles[tile] = FLOOR;
        grazed.push(tile);
      }
    }
  }
  return grazed;
}
