// The SGR code for a color of a user's own: the nearest that the terminal has, and that can be read on it.
import { leastBy } from "../../../engine/math.js";
import { hueOf, isLegible, type Legible, madeLegible, type Rgb, rgbOf } from "../../play/color.js";
import { type Capabilities, paletteOf } from "./capabilities.js";
import { type Background, hueCode } from "./palette.js";

/** A contrast of 4.5 with black, or with white, or of 3 with both. */
const LEGIBLE: Readonly<Record<Background, Legible>> = {
  dark: [0.18, 1],
  light: [0, 0.18],
  any: [0.12, 0.29],
};

/** The first 16 of the 256 follow the user's theme. Then come a cube of these levels, and 24 grays. */
const THEMED = 16;
const LEVELS = [0, 95, 135, 175, 215, 255];
/** With less saturation a color is gray, and among 16 it is the text's own. */
const FAINTEST_HUE = 0.2;

/** Empty if there is to be no color. It follows the tone's code, whose marks it leaves as they are. */
export function ownColorCode(color: string, capabilities: Capabilities): string {
  const rgb = rgbOf(color);
  const palette = paletteOf(capabilities);
  if (!rgb || !palette) {
    return "";
  }
  if (capabilities.hasOnly16Colors) {
    const { hue, saturation } = hueOf(rgb);
    return `\x1b[${hueCode(saturation < FAINTEST_HUE ? undefined : hue, palette)}m`;
  }
  const range = LEGIBLE[capabilities.background];
  const wanted = madeLegible(rgb, range);
  const code = capabilities.hasTrueColor ? [2, ...wanted] : [5, nearestOf256(wanted, range)];
  return `\x1b[38;${code.join(";")}m`;
}

function nearestOf256(wanted: Rgb, range: Legible): number {
  const cube = LEVELS.flatMap((red) => {
    return LEVELS.flatMap((green) => LEVELS.map((blue): Rgb => [red, green, blue]));
  });
  const grays = Array.from({ length: 24 }, (_, step) => 8 + 10 * step);
  // The cube has few dark hues, so a gray is often nearer to one than its own kind is.
  const isGray = (rgb: Rgb): boolean => hueOf(rgb).saturation < FAINTEST_HUE;
  const all = [...cube, ...grays.map((level): Rgb => [level, level, level])];
  const fit = all.filter((rgb) => isLegible(rgb, range) && isGray(rgb) === isGray(wanted));
  const nearest = leastBy(fit, ([red, green, blue]) => {
    return Math.hypot(red - wanted[0], green - wanted[1], blue - wanted[2]);
  });
  return THEMED + all.indexOf(nearest ?? wanted);
}
