// Symmetric shadowcasting: an open tile is seen only if its center is lit, so if A sees B, B sees A.
// A wall is seen if any of it is lit. Slopes are fractions of whole numbers, so no rounding decides.
import { type Grid, OFF_GRID } from "./grid.js";

/** `across` tiles sideways for each `ahead` tiles away from the eye. */
interface Slope {
  readonly across: number;
  readonly ahead: number;
}

/** A quarter of the circle: the way ahead, and the way across. */
interface Quarter {
  readonly aheadX: number;
  readonly aheadY: number;
  readonly acrossX: number;
  readonly acrossY: number;
}

const QUARTERS: readonly Quarter[] = [
  { aheadX: 0, aheadY: -1, acrossX: 1, acrossY: 0 },
  { aheadX: 1, aheadY: 0, acrossX: 0, acrossY: 1 },
  { aheadX: 0, aheadY: 1, acrossX: 1, acrossY: 0 },
  { aheadX: -1, aheadY: 0, acrossX: 0, acrossY: 1 },
];

/**
 * Calls `see` for each tile in sight of `eye`; for a tile on a diagonal, perhaps twice. `isMutual` is
 * false for a wall that is lit only at its edge, from whose center the eye could not be seen.
 */
export function castSight(
  grid: Grid,
  eye: number,
  radius: number,
  blocksSight: (tile: number) => boolean,
  see: (tile: number, isMutual: boolean) => void,
): void {
  const { x, y } = grid.pointOf(eye);

  function scanRow(quarter: Quarter, ahead: number, from: Slope, to: Slope): void {
    if (ahead > radius) {
      return;
    }
    // The first and last tiles that the beam touches, with ties rounded inward.
    const first = Math.floor((2 * ahead * from.across + from.ahead) / (2 * from.ahead));
    const last = Math.ceil((2 * ahead * to.across - to.ahead) / (2 * to.ahead));
    let gapStart: Slope | undefined;

    for (let across = first; across <= last; across++) {
      const tile = grid.tileAt(
        x + ahead * quarter.aheadX + across * quarter.acrossX,
        y + ahead * quarter.aheadY + across * quarter.acrossY,
      );
      const blocks = tile === OFF_GRID || blocksSight(tile);
      const centerIsLit =
        across * from.ahead >= ahead * from.across && across * to.ahead <= ahead * to.across;
      const inRange = ahead * ahead + across * across <= radius * radius;
      if (tile !== OFF_GRID && inRange && (blocks || centerIsLit)) {
        see(tile, centerIsLit);
      }

      if (blocks && gapStart) {
        scanRow(quarter, ahead + 1, gapStart, nearEdge(ahead, across));
        gapStart = undefined;
      } else if (!blocks && !gapStart) {
        gapStart = across === first ? from : nearEdge(ahead, across);
      }
    }
    if (gapStart) {
      scanRow(quarter, ahead + 1, gapStart, to);
    }
  }

  see(eye, true);
  for (const quarter of QUARTERS) {
    scanRow(quarter, 1, { across: -1, ahead: 1 }, { across: 1, ahead: 1 });
  }
}

/** The slope to the edge between a tile and the one before it in its row. */
function nearEdge(ahead: number, across: number): Slope {
  return { across: 2 * across - 1, ahead: 2 * ahead };
}
