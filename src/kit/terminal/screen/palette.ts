// Each tone's SGR codes.
import type { Tone } from "../../play/tones.js";

/** "any" is for a background that is not known. */
export type Background = "dark" | "light" | "any";

export type Palette = Background | "light16" | "any16";

/** `mark` is what shows without color. It goes with the color too, so that color never tells alone. */
type ToneStyle = { readonly mark?: number[] } & { readonly [Each in Palette]?: string };

const BOLD = 1;
const DIM = 2;
const ITALIC = 3;
const UNDERLINE = 4;
const REVERSE = 7;

/**
 * On dark, the 16 colors follow the user's own theme. Most of those fade on white, so the other
 * backgrounds get fixed ones of the 256. Failing those, yellow, green and cyan give way to a color
 * that shows on white, or to the text's own.
 */
function colors(
  dark: number,
  light: number,
  any: number,
  light16: number,
  any16: number,
): ToneStyle {
  const fixed = { light: `38;5;${light}`, any: `38;5;${any}` };
  return { ...fixed, dark: String(dark), light16: String(light16), any16: String(any16) };
}

const TEXT_COLOR = 39;

const RED = colors(91, 160, 196, 31, 91);
const GREEN = colors(32, 28, 28, TEXT_COLOR, TEXT_COLOR);
const BROWN = colors(33, 94, 130, TEXT_COLOR, TEXT_COLOR);
const GOLD = colors(33, 130, 166, 35, 35);
const BLUE = colors(94, 26, 27, 34, 94);
const MAGENTA = colors(95, 127, 164, 35, 35);
const CYAN = colors(36, 24, 30, 34, 94);

const STYLES: Readonly<Record<Tone, ToneStyle>> = {
  plain: {},
  faint: { mark: [DIM] },
  strong: { mark: [BOLD] },
  title: { ...GOLD, mark: [BOLD] },
  key: { ...CYAN, mark: [BOLD] },
  selected: { mark: [REVERSE] },
  good: GREEN,
  warning: GOLD,
  bad: { ...RED, mark: [BOLD] },
  wall: BROWN,
  stone: BLUE,
  floor: BROWN,
  water: BLUE,
  grass: GREEN,
  door: { ...BROWN, mark: [BOLD] },
  chasm: CYAN,
  hazard: { ...RED, mark: [BOLD] },
  shrine: { ...GOLD, mark: [BOLD] },
  danger: { ...RED, mark: [BOLD, REVERSE] },
  omen: { ...GOLD, mark: [REVERSE] },
  aim: { ...CYAN, mark: [REVERSE] },
  buried: { ...MAGENTA, mark: [DIM, UNDERLINE] },
  rune: { ...BLUE, mark: [BOLD] },
  player: { mark: [BOLD] },
  passive: GREEN,
  hostile: { ...MAGENTA, mark: [BOLD] },
  hunting: { ...RED, mark: [BOLD, UNDERLINE] },
  elite: { ...GOLD, mark: [BOLD, ITALIC] },
  huntingElite: { ...GOLD, mark: [BOLD, ITALIC, UNDERLINE] },
  item: { ...CYAN, mark: [BOLD] },
  gold: { ...GOLD, mark: [BOLD] },
  exit: { ...GREEN, mark: [BOLD] },
};

/** Without a palette, there is no color. */
export function styleCode(tone: Tone, palette: Palette | undefined): string {
  return `\x1b[${sgrOf(tone, palette)}m`;
}

/** As "0;1;91". */
export function sgrOf(tone: Tone, palette: Palette | undefined): string {
  const { mark = [], ...hues } = STYLES[tone];
  const color = palette && hues[palette];
  return [0, ...mark, ...(color ? [color] : [])].join(";");
}

/** Of the palette's six hues, the one nearest to so many degrees from red. Without a hue, the text's own. */
export function hueCode(hue: number | undefined, palette: Palette): string {
  const wheel = [RED, BROWN, GREEN, CYAN, BLUE, MAGENTA];
  const nearest = hue === undefined ? undefined : wheel[Math.round(hue / 60) % wheel.length];
  return nearest?.[palette] ?? String(TEXT_COLOR);
}

/** Whether the tone fills its cell, and so shows on a space. */
export function fillsCell(tone: Tone): boolean {
  return STYLES[tone].mark?.includes(REVERSE) ?? false;
}
