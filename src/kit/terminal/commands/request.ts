// What a command to play asks for, once its flags are read.

import type { Preset } from "../../../games/rogue/play/keys.js";
import type { SavedGame } from "../../sessions/saved-game.js";
import type { GameId, Options, Recipe } from "../../start.js";
import type { Lines } from "../lines/input.js";
import type { PlayOptions } from "../play-games.js";
import type { Terminal } from "../screen/terminal.js";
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

/** What to play, which may take a question to settle. Nothing, if the player backs out. */
export interface RecipeSource<Id extends GameId> {
  inLines(lines: Lines): Promise<Recipe<Id> | undefined>;
  onScreen(terminal: Terminal): Promise<Recipe<Id> | undefined>;
}

export interface Request<Id extends GameId> {
  readonly id: Id;
  readonly flags: PlayFlags;
  /** The options that the flags give, without the defaults. */
  readonly given: Options<Id>;
  readonly source: RecipeSource<Id> | SavedGame<Id>;
  readonly playOptions: PlayOptions<Id>;
}
