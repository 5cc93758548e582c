// Bone and ember on night. Whatever is used for text has a contrast of 4.5 or more on the panels.
import { memoByText } from "../../../engine/memo.js";
import { hexOf, hueOf, type Legible, madeLegible, rgbOf } from "../../play/color.js";
import type { Tone } from "../../play/tones.js";

export const NIGHT = "#09080c";

const BONE = "#ece3d0";
const ASH = "#aaa195";
const EMBER = "#f2a541";
const GOLD = "#f5cf5b";
const BLOOD = "#ff7b6b";
const MOSS = "#9bcf7a";
const MIST = "#86d0de";
const VIOLET = "#d7a3ff";

export const COLORS: Readonly<Record<Tone, string>> = {
  plain: BONE,
  faint: ASH,
  strong: "#fff8e8",
  title: EMBER,
  key: EMBER,
  selected: "#fff8e8",
  good: MOSS,
  warning: EMBER,
  bad: BLOOD,
  wall: "#c9b79c",
  stone: "#c9b79c",
  floor: ASH,
  water: "#6fb3e8",
  grass: "#86b862",
  door: "#d99a5b",
  chasm: "#9a8fc4",
  hazard: "#ff9670",
  shrine: "#ffe9a8",
  danger: "#ff4d3d",
  omen: VIOLET,
  aim: MIST,
  buried: "#b3a3c9",
  rune: "#8fb8ff",
  player: "#fff8e8",
  passive: "#cfc98a",
  hostile: "#ffab6b",
  hunting: "#ff6655",
  elite: VIOLET,
  huntingElite: "#ff70d2",
  item: MIST,
  gold: GOLD,
  exit: "#8ff0b8",
};

/** The hue and saturation of a place's stone. */
export type Stone = readonly [hue: number, saturation: number];

export const PLAIN_STONE: Stone = [30, 12];

/** About as bright as the darkest tone of a creature. */
const LEGIBLE: Legible = [0.3, 1];
/** Stone that is more vivid would drown what stands on it. */
const MOST_STONE_SATURATION = 30;

const legibleShadeOf = memoByText((color) => {
  const rgb = rgbOf(color);
  return rgb ? hexOf(madeLegible(rgb, LEGIBLE)) : null;
});

/** A content file's color, made light enough for the floor and the panels. */
export function ownColor(color: string | undefined): string | undefined {
  return (color && legibleShadeOf(color)) || undefined;
}

/** The stone that has the hue of a content file's color. */
export function stoneIn(color: string | undefined): Stone | undefined {
  const rgb = rgbOf(color);
  if (!rgb) {
    return undefined;
  }
  const { hue, saturation } = hueOf(rgb);
  return [Math.round(hue), Math.round(Math.sqrt(saturation) * MOST_STONE_SATURATION)];
}
