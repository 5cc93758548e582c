// What this terminal can show, and how line-drawing comes out on it.
import tty from "node:tty";
import type { Settings } from "../../play/settings.js";
import type { Background, Palette } from "./palette.js";

export interface Capabilities {
  readonly color: boolean;
  readonly background: Background;
  readonly hasOnly16Colors?: boolean;
  readonly hasTrueColor?: boolean;
  readonly unicode: boolean;
  /** The player's wish: nothing whose width terminals disagree on. */
  readonly ascii?: boolean;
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

export function capabilitiesOf(
  env: NodeJS.ProcessEnv,
  { theme, ascii }: Pick<Settings, "theme" | "ascii">,
): Capabilities {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "";
  return {
    color: !env.NO_COLOR,
    background: theme === "auto" ? backgroundIn(env) : theme,
    hasOnly16Colors: !has256Colors(env),
    hasTrueColor: /^(truecolor|24bit)$/.test(env.COLORTERM ?? ""),
    unicode: process.platform === "win32" || /utf-?8/i.test(locale),
    ascii,
  };
}

/** Node.js is shown only what the terminal says of itself, since it takes CI and the like for no color. */
function has256Colors(env: NodeJS.ProcessEnv): boolean {
  const { TERM = "", COLORTERM, TERM_PROGRAM, XTERM_VERSION } = env;
  const said = { TERM, COLORTERM, TERM_PROGRAM };
  const isKnownTo = /256|direct|kitty|ghostty|alacritty|foot|wezterm/.test(TERM);
  // The real xterm has them, though it calls itself plain "xterm".
  const isXterm = TERM === "xterm" && XTERM_VERSION !== undefined;
  return isKnownTo || isXterm || tty.WriteStream.prototype.getColorDepth(said) >= 8;
}

/** Some terminals set COLORFGBG to "0;15" or "0;default;15". The last is the background, of 16. */
function backgroundIn({ COLORFGBG = "", TERM }: NodeJS.ProcessEnv): Background {
  const background = /;(\d|1[0-5])$/.exec(COLORFGBG)?.[1];
  if (background === undefined) {
    return TERM === "linux" ? "dark" : "any";
  }
  return Number(background) <= 6 || background === "8" ? "dark" : "light";
}

/** Nothing, for no color. */
export function paletteOf({
  color,
  background,
  hasOnly16Colors,
}: Capabilities): Palette | undefined {
  if (!color) {
    return undefined;
  }
  return hasOnly16Colors && background !== "dark" ? `${background}16` : background;
}

/** `width` is the number of cells that the text fills. */
export function shapeOf(text: string, width: number, { unicode, ascii }: Capabilities): string {
  // Every terminal agrees on a character that is always wide.
  if ((unicode && (!ascii || width > 1)) || /^[ -~]$/.test(text)) {
    return text;
  }
  // Decomposed, an accented letter starts with the plain one.
  const letter = /^[A-Za-z]/.exec(text.normalize("NFD"))?.[0];
  return (ASCII_STAND_INS[text] ?? letter ?? "?").padEnd(width, "?");
}
