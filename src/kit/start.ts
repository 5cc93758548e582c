// Starting a game in two steps, so that a map or a content file is read once for any number of games.

import { GAME_IDS, GAMES, type GameId, type PartsOf } from "../apps/library/games.js";
import { freeze } from "../engine/freeze.js";
import type * as engine from "../engine/game.js";
import { type ContentInput, oneOf, readInput } from "../engine/options.js";
import * as runs from "../engine/run.js";
import { newerSave, type SaveBody } from "../engine/save.js";
import { quote } from "../engine/text.js";

/** A game's flags in camelCase. Without a seed, a fresh one is chosen; `run.setup` has it. */
export type Options<Id extends GameId = GameId> = {
  [Each in Id]: PartsOf<Each>["input"] & { seed?: string | number | undefined };
}[Id];

export type Run<Id extends GameId = GameId> = { [Each in Id]: runs.Run<PartsOf<Each>> }[Id];

export type Frame<Id extends GameId = GameId> = { [Each in Id]: engine.Frame<PartsOf<Each>> }[Id];

export type Seen<Id extends GameId = GameId> = runs.Seen<PartsOf<Id>>;

export type Step<Id extends GameId = GameId> = runs.Step<PartsOf<Id>>;

export type Setup<Id extends GameId = GameId> = engine.Setup<PartsOf<Id>>;

export type { GameId };

export type Recipe<Id extends GameId = GameId> = engine.Recipe<PartsOf<Id>>;

/** Checks the options. The text of a content file is left for `withContent` to read. */
export function prepare<Id extends GameId>(game: Id, options?: Options<Id>): Recipe<Id> {
  oneOf("game", game, GAME_IDS);
  const rules = GAMES[game];
  return runs.createRecipe(rules, readInput(options ?? {}, ["seed", ...rules.optionNames]));
}

/** As `prepare`, with the content read. Its reader is slow to load, so it is fetched only for a file. */
export async function prepareWhole<Id extends GameId>(
  game: Id,
  options: Options<Id>,
): Promise<Recipe<Id>> {
  const recipe = prepare(game, options);
  if ((recipe.options as ContentInput).content === undefined) {
    return recipe;
  }
  const { withContent } = await import("./content/index.js");
  return withContent<Id>(recipe);
}

/** A stored game's options under today's rules, to start afresh from. */
export function prepareAgain<Id extends GameId>({ game, options }: Setup<Id>): Promise<Recipe<Id>> {
  return prepareWhole(game as Id, options as Options<Id>);
}

export function resume(save: SaveBody): Run {
  const game = GAME_IDS.find((id) => id === save.game);
  if (game === undefined) {
    throw newerSave(`is of the game ${quote(save.game)}`);
  }
  const resumeAs = <Id extends GameId>(id: Id): Run<Id> => runs.resumeRun(GAMES[id], save);
  return resumeAs(game);
}

export function startFrom<Id extends GameId>(recipe: Recipe<Id>, seed = freshSeed()): Run<Id> {
  return runs.startRun(GAMES[recipe.game as Id], setupOf<Id>(recipe, seed));
}

/** As `startFrom`, for a built-in bot whose game nobody will read: its frames have no text. */
export function startBare<Id extends GameId>(recipe: Recipe<Id>, seed: string): Run<Id> {
  return runs.startBareRun(GAMES[recipe.game as Id], setupOf<Id>(recipe, seed));
}

function setupOf<Id extends GameId>(recipe: Recipe<Id>, seed: string): Setup<Id> {
  const { game, rulesVersion, options } = recipe;
  const content = GAMES[game as Id].contentFor?.(recipe, seed) ?? recipe.content;
  return freeze({ game, rulesVersion, options, content, seed });
}

/** Nine digits: short enough to read out to a friend. */
export function freshSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}

/** For a stored game. Short enough to type after "barrow replay", and without letters that look like digits. */
export function freshId(): string {
  const SIGNS = "abcdefghjkmnpqrstuvwxyz23456789";
  return Array.from({ length: 7 }, () => SIGNS[Math.floor(Math.random() * SIGNS.length)]).join("");
}
