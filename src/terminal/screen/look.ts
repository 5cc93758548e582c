// What this terminal can show, and how line-drawing comes out on it.
import type { Theme } from "../../ui/settings.js";
import type { Background } from "./palette.js";

export interface Look {
  readonly color: boolean;
  readonly background: Background;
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
    unicode: process.platform === "win32" || /utf-?8/i.test(locale),
  };
}

/** Some terminals set COLORFGBG to "0;15" or "0;default;15". The last is the background, of 16. */
function backgroundIn(colors = ""): Background {
  const background = /;(\d|1[0-5])$/.exec(colors)?.[1];
  if (background === undefined) {
    return "any";
  }
  return Number(background) <= 6 || background === "8" ? "dark" : "light";
}

export function shapeOf(text: string, { unicode }: Look): string {
  return unicode ? text : (ASCII_STAND_INS[text] ?? text);
}
