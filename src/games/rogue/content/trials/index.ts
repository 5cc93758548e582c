import { freeze } from "../../../../engine/freeze.js";
import { TUTORIAL } from "./tutorial.js";

/** The first is the tutorial. */
export const CHAPTERS = freeze([TUTORIAL]);

/** The built-in trials by id, in the order of the menus. */
export const TRIALS: (typeof CHAPTERS)[number]["trials"] = freeze(
  Object.assign({}, ...CHAPTERS.map(({ trials }) => trials)),
);
