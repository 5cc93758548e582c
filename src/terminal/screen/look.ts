// What this terminal can show, and how line-drawing comes out on it.
import tty from "node:tty";
import type { Theme } from "../../ui/settings.js";
import type { Background, Palette } from "./palette.js";

export interface Look {
  readonly color: boolean;
  readonly background: Background;
  readonly hasOnly16Colors?: boolean;
  readonly unicode: boolean;
}

const ASCII_STAND_INS: Readonly<Record<string, string>> = {
  "█": "#",
  "▒": "#",
  "■": "=",
  "·": ".",
  "─": "-",
  "│": "|",
  "┌": "+",
  "┐": "+",
  "└": "+",
  "┘": "+",
  "├": "+",
  "┤": "+",
  "┬": "+",
  "┴": "+",
  "┼": "+",
  "→": ">",
  "←": "<",
  "…": "~",
};

export function lookOf(env: NodeJS.ProcessEnv, theme: Theme): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "";
  return {
    color: !env.NO_COLOR,
    background: theme === "auto" ? backgroundIn(env.COLORFGBG) : theme,
    hasOnly16Colors: !has256Colors(env),
    unicode: process.platform === "win32" || /utf-?8/i.test(locale),
  };
}

/** Node.js is shown only what the terminal says of itself, since it takes CI and the like for no color. */
function has256Colors({ TERM = "", COLORTERM, TERM_PROGRAM }: NodeJS.ProcessEnv): boolean {
  const said = { TERM, COLORTERM, TERM_PROGRAM };
  const isKnownTo = /256|direct|kitty|ghostty|alacritty|foot|wezterm/.test(TERM);
  return isKnownTo || tty.WriteStream.prototype.getColorDepth(said) >= 8;
}

/** Some terminals set COLORFGBG to "0;15" or "0;default;15". The last is the background, of 16. */
function backgroundIn(colors = ""): Background {
  const background = /;(\d|1[0-5])$/.exec(colors)?.[1];
  if (background === undefined) {
    return "any";
  }
  return Number(background) <= 6 || background === "8" ? "dark" : "light";
}

/** Nothing, for no color. */
export function paletteOf({ color, background, hasOnly16Colors }: Look): Palette | undefined {
  if (!color) {
    return undefined;
  }
  if (hasOnly16Colors) {
    return background === "light" ? "light16" : "dark";
  }
  return background;
}

/** `width` is the number of cells that the text fills. */
export function shapeOf(text: string, width: number, { unicode }: Look): string {
  if (unicode || /^[ -~]$/.test(text)) {
    return text;
  }
  // Decomposed, an accented letter starts with the plain one.
  const letter = /^[A-Za-z]/.exec(text.normalize("NFD"))?.[0];
  return (ASCII_STAND_INS[text] ?? letter ?? "?").padEnd(width, "?");
}
