// Starting a game in two steps, so that a map or a content file is read once for any number of games.
import { freeze } from "./engine/freeze.js";
import type * as engine from "./engine/game.js";
import { oneOf, readInput } from "./engine/options.js";
import { createRecipe, type Run as GameRun, startRun } from "./engine/run.js";
import { GAME_IDS, GAMES, type GameId, type PartsOf } from "./games/index.js";

/** A game's flags in camelCase. Without a seed, a fresh one is chosen; `run.setup` has it. */
export type Options<Id extends GameId = GameId> = {
  [Each in Id]: PartsOf<Each>["input"] & { seed?: string | number | undefined };
}[Id];

export type Run<Id extends GameId = GameId> = { [Each in Id]: GameRun<PartsOf<Each>> }[Id];

export type Frame<Id extends GameId = GameId> = { [Each in Id]: engine.Frame<PartsOf<Each>> }[Id];

export type { GameId };

export type Recipe<Id extends GameId = GameId> = engine.Recipe<PartsOf<Id>>;

/** Checks the options. The text of a content file is left for `withContent` to read. */
export function prepare<Id extends GameId>(game: Id, options?: Options<Id>): Recipe<Id> {
  oneOf("game", game, GAME_IDS);
  const rules = GAMES[game];
  return createRecipe(rules, readInput(options ?? {}, ["seed", ...rules.optionNames]));
}

export function startFrom<Id extends GameId>(recipe: Recipe<Id>, seed = freshSeed()): Run<Id> {
  const game = GAMES[recipe.game as Id];
  const content = game.contentFor?.(recipe, seed) ?? recipe.content;
  return startRun(game, freeze({ ...recipe, content, seed }));
}

/** Nine digits: short enough to read out to a friend. The only randomness that no seed decides. */
export function freshSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}
