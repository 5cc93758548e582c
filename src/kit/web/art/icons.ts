// An icons.json, here or in a game's web/, names icons from game-icons.net. The build puts each one's
// outline in place of its name.
import table from "./icons.json";

/** The data of an SVG path, in a square of ICON_SIZE. */
export type Outline = string;

export const ICON_SIZE = 512;

export const ICONS = table;
