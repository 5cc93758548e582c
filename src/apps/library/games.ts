import { doom } from "../../games/doom/index.js";
import { rogueFormat } from "../../games/rogue/content/format.js";
import { rogue } from "../../games/rogue/index.js";
import { smallFormat } from "../../games/small/content/format.js";
import { small } from "../../games/small/index.js";
import { registerGames } from "../../kit/games.js";

export const GAMES = { rogue, doom, small };

/** Of the games that take content files. `start` cannot wait for them to load. */
export const FORMATS = { rogue: rogueFormat, small: smallFormat };

registerGames(Object.values(GAMES));
