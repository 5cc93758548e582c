// Floors and walls, painted from a few rectangles. Each comes in several variants, so that none looks tiled.
import { createStream, roll, type Stream } from "../../../engine/random.js";
import type { Stone } from "./colors.js";
import { sprite } from "./sprites.js";

/** A "face" is a wall seen from the south, with open ground in front of it. */
export type Surface = "floor" | "mosaic" | "grave" | "wall" | "face" | "water" | "chasm";

export const VARIANTS = 7;

/** A tile is painted on a grid of so many units a side. */
const UNITS = 16;

interface SurfacePainter {
  readonly random: Stream;
  /** Fills a rectangle, given in units, with the stone at this lightness or with a color. */
  lay(shade: number | string, x: number, y: number, width: number, height: number): void;
}

const SURFACES: Readonly<Record<Surface, (mason: SurfacePainter) => void>> = {
  floor({ random, lay }) {
    const shade = roll(random, 25, 28);
    lay(19, 0, 0, UNITS, UNITS);
    lay(shade + 2, 0.4, 0.4, 15.2, 15.2);
    lay(shade, 0.4, 1, 15.2, 14.6);
    for (let chips = roll(random, 1, 4); chips > 0; chips--) {
      lay(
        shade + roll(random, -4, 4),
        roll(random, 2, 12),
        roll(random, 2, 13),
        roll(random, 1, 3),
        0.8,
      );
    }
  },
  mosaic({ random, lay }) {
    lay("#2c1a24", 0, 0, UNITS, UNITS);
    for (const y of [0, 8]) {
      for (const x of [0, 8]) {
        lay(`hsl(345 ${x === y ? 42 : 30}% ${roll(random, 26, 31)}%)`, x + 0.4, y + 0.4, 7.2, 7.2);
      }
    }
    lay("#c79a45", 7.2, 7.2, 1.6, 1.6);
  },
  grave({ lay }) {
    lay("#2c1a24", 0, 0, UNITS, UNITS);
    lay(62, 0.4, 0.4, 15.2, 15.2);
    lay(7, 1.5, 1.5, 13, 13);
  },
  wall({ random, lay }) {
    lay(38, 0, 0, UNITS, UNITS);
    for (const y of [0, 8]) {
      const joint = roll(random, 5, 11);
      lay(roll(random, 49, 56), 0.3, y + 0.3, joint - 0.6, 7.4);
      lay(roll(random, 49, 56), joint + 0.3, y + 0.3, UNITS - joint - 0.6, 7.4);
    }
  },
  face(mason) {
    const { random, lay } = mason;
    SURFACES.wall(mason);
    lay(16, 0, 8, UNITS, 8);
    for (const [y, start] of [
      [8.4, 0],
      [12.2, -4],
    ] as const) {
      for (let x = start; x < UNITS; x += 8) {
        lay(roll(random, 32, 39) - (y - 8), x + 0.3, y, 7.4, 3.3);
      }
    }
    lay(66, 0, 7.3, UNITS, 0.8);
  },
  water({ random, lay }) {
    lay("#1d4a6b", 0, 0, UNITS, UNITS);
    for (const y of [3, 8, 13]) {
      lay("#4f8fbd", roll(random, 1, 9), y, roll(random, 3, 6), 0.7);
    }
  },
  chasm({ random, lay }) {
    lay("#0c0818", 0, 0, UNITS, UNITS);
    for (let motes = 3; motes > 0; motes--) {
      lay("#54478a", roll(random, 1, 14), roll(random, 1, 14), 0.8, 0.8);
    }
  },
};

export function surfaceSprite(
  surface: Surface,
  variant: number,
  stone: Stone,
  size: number,
): HTMLCanvasElement {
  return sprite(`${surface} ${variant} ${stone}`, size, (pen) => {
    const [hue, saturation] = stone;
    // Whole pixels keep the joints sharp.
    const pixels = (units: number): number => Math.round((units * size) / UNITS);
    SURFACES[surface]({
      random: createStream(String(variant), surface),
      lay(shade, x, y, width, height) {
        pen.fillStyle = typeof shade === "string" ? shade : `hsl(${hue} ${saturation}% ${shade}%)`;
        const [left, top] = [pixels(x), pixels(y)];
        pen.fillRect(left, top, pixels(x + width) - left, pixels(y + height) - top);
      },
    });
  });
}
