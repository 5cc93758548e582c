// What a command to play asks for, once its flags are read.

import type { Preset } from "../../games/rogue/play/keys.js";
import type { SavedGame } from "../../kit/sessions/saved-game.js";
import type { RecipeSource } from "../../kit/terminal/front-end.js";
import type { PlayOptions } from "../../kit/terminal/play-games.js";
import type { StoreFlags } from "./stored.js";

export interface PlayFlags extends StoreFlags {
  seed?: string;
  plain?: boolean;
  json?: boolean;
  episodes?: boolean;
  bot?: string;
  maxTurns?: number;
  keys?: Preset;
}

export interface Request {
  readonly id: string;
  readonly flags: PlayFlags;
  /** The options that the flags give, without the defaults. */
  readonly given: object;
  readonly source: RecipeSource | SavedGame;
  readonly playOptions: PlayOptions;
}
