// How tones and line-drawing come out on this terminal.
import type { Tone } from "../../ui/tones.js";

export interface Look {
  readonly color: boolean;
  readonly unicode: boolean;
}

/** Each tone's SGR codes, with color and without. The 16 colors follow the user's own theme. */
const STYLES: Readonly<Record<Tone, readonly [color: string, mono: string]>> = {
  plain: ["", ""],
  faint: ["2", "2"],
  strong: ["1", "1"],
  title: ["1;33", "1"],
  key: ["1;36", "1"],
  selected: ["7", "7"],
  good: ["32", ""],
  warning: ["33", ""],
  bad: ["1;31", "1"],
  wall: ["33", ""],
  stone: ["34", ""],
  floor: ["33", ""],
  player: ["1", "1"],
  passive: ["32", ""],
  hostile: ["1;35", "1"],
  hunting: ["1;31", "1;4"],
  item: ["1;36", "1"],
  gold: ["1;33", "1"],
  exit: ["1;32", "1"],
};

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
  "→": ">",
  "…": "~",
};

export function lookOf(env: NodeJS.ProcessEnv): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "";
  return { color: !env.NO_COLOR, unicode: process.platform === "win32" || /utf-?8/i.test(locale) };
}

export function styleCode(tone: Tone, { color }: Look): string {
  const codes = STYLES[tone][color ? 0 : 1];
  return codes === "" ? "\x1b[0m" : `\x1b[0;${codes}m`;
}

export function shapeOf(text: string, { unicode }: Look): string {
  return unicode ? text : (ASCII_STAND_INS[text] ?? text);
}
