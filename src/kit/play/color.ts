// A color of a user's own. Screens draw only the numbers that are read here, and never its text.

/** Each from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** The least and the most luminance that can be read on some background. */
export type Legible = readonly [least: number, most: number];

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
const SHADES = 50;

/** Nothing, unless it is like "#cc8844". A save or a recording may hold anything. */
export function rgbOf(color: string | undefined): Rgb | undefined {
  if (typeof color !== "string" || !/^#[\da-f]{6}$/.test(color)) {
    return undefined;
  }
  const number = Number.parseInt(color.slice(1), 16);
  return [number >> 16, (number >> 8) & 255, number & 255];
}

export function hexOf(rgb: Rgb): string {
  return `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** As WCAG has it: from 0 for black to 1 for white. */
export function luminanceOf(rgb: Rgb): number {
  const linear = (part: number): number => {
    return part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
}

/** In degrees from red, and the saturation from 0 for gray to 1. */
export function hueOf([red, green, blue]: Rgb): { hue: number; saturation: number } {
  const most = Math.max(red, green, blue);
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return {
    hue: ((radians * 180) / Math.PI + 360) % 360,
    saturation: most === 0 ? 0 : 1 - Math.min(red, green, blue) / most,
  };
}

/** Above 0 it is that share of the way to white, and below 0 to black. */
export function shaded(rgb: Rgb, share: number): Rgb {
  return mixed(rgb, share > 0 ? WHITE : BLACK, Math.abs(share));
}

export function isLegible(rgb: Rgb, [least, most]: Legible): boolean {
  const luminance = luminanceOf(rgb);
  return least <= luminance && luminance <= most;
}

/** The nearest shade that can be read. A dark color grows brighter before it grows paler. */
export function madeLegible(rgb: Rgb, range: Legible): Rgb {
  const gain = 255 / Math.max(1, ...rgb);
  const brightest: Rgb = [rgb[0] * gain, rgb[1] * gain, rgb[2] * gain];
  const shades =
    luminanceOf(rgb) < range[0]
      ? [...shadesBetween(rgb, brightest), ...shadesBetween(brightest, WHITE)]
      : shadesBetween(rgb, BLACK);
  return shades.find((shade) => isLegible(shade, range)) ?? rgb;
}

function shadesBetween(from: Rgb, to: Rgb): Rgb[] {
  return Array.from({ length: SHADES }, (_, step) => mixed(from, to, step / SHADES));
}

function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  const part = (at: 0 | 1 | 2): number => Math.round(from[at] + (to[at] - from[at]) * share);
  return [part(0), part(1), part(2)];
}
