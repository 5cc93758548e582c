import { freeze } from "../../../../engine/freeze.js";
import { CREATURES } from "./chapters/creatures.js";
import { GROUND } from "./chapters/ground.js";
import { MASTERS } from "./chapters/masters.js";
import { RUNES } from "./chapters/runes.js";
import { TUTORIAL } from "./chapters/tutorial.js";

/** The first is the tutorial. */
export const CHAPTERS = freeze([TUTORIAL, GROUND, CREATURES, RUNES, MASTERS]);

/** The built-in trials by id, in the order of the menus. */
export const TRIALS: (typeof CHAPTERS)[number]["trials"] = freeze(
  Object.assign({}, ...CHAPTERS.map(({ trials }) => trials)),
);
